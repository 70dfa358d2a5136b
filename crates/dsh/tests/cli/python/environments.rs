//! Which Python runs a plugin, as far as that takes no installer.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;
use crate::harness::Plugin;

const READER: &str = "from dsh import tool\nimport sys\n@tool\ndef prefix(): return sys.prefix\n\
    @tool\ndef read(path: str): return open(path).read()";

fn make_venv(dsh: &Dsh, folder: &str) {
    Run::of(dsh.program("python3").args(["-m", "venv", "--without-pip", folder])).success();
}

#[test]
fn a_projects_own_environment_is_used_as_it_is_even_where_the_plugin_may_write() {
    let dsh = Dsh::new();
    let plugin = Plugin::script("py", "tools.py", READER).yaml("permissions: {write: [.]}");
    dsh.create(plugin.file("requirements.txt", "never-installed"));
    make_venv(&dsh, "py/.venv");
    dsh.run(["plugin", "add", "./py"]).success().never_says("Installing");
    assert_eq!(ask(&dsh, "prefix"), json!(dsh.path("py/.venv")));
    assert_eq!(dsh.plugin("py")["kind"], "python");

    // What the plugin could write there gains it nothing.
    dsh.write("private/lib/secret", "hidden");
    dsh.write("private/bin/python3", "");
    let settings = dsh.read("py/.venv/pyvenv.cfg");
    let planted = format!("home = {}\n{settings}", dsh.path("private/bin").display());
    dsh.write("py/.venv/pyvenv.cfg", planted);
    symlink(dsh.path("private/lib"), dsh.path("py/.venv/escape")).unwrap();
    for path in ["private/lib/secret", "py/.venv/escape/secret"] {
        dsh.call("read", json!({ "path": path })).exits(1).never_says("hidden");
    }
    fs::remove_file(dsh.path("py/.venv/bin/python")).unwrap();
    assert_mentions(&dsh.reason("py", "failed"), "has no working Python");
}

#[test]
fn a_shim_is_asked_once_and_the_plugin_is_confined_without_it() {
    let dsh = Dsh::new();
    let real = Run::of(dsh.program("python3").args(["-c", "import sys; print(sys.executable)"]));
    let journal = dsh.path("journal");
    let shim =
        format!("#!/bin/sh\necho asked >> {journal:?}\nexec {} \"$@\"\n", real.stdout.trim());
    dsh.write("shims/python3", shim);
    fs::set_permissions(dsh.path("shims/python3"), fs::Permissions::from_mode(0o755)).unwrap();
    dsh.write("reader.py", READER);
    let run = |args: &[&str]| Run::of(dsh.command(args).env("PATH", dsh.path("shims")));
    run(&["plugin", "add", "reader.py", "--sandbox"]).success();
    run(&["tool", "call", "prefix"]).success();
    assert_eq!(dsh.journal(), ["asked"]);

    dsh.write("reader.py", format!("# /// script\n# requires-python = '>=3.99'\n# ///\n{READER}"));
    run(&["tool", "call", "prefix"]).fails_with("it needs Python >=3.99, and /");
    dsh.write("reader.py", READER);
    fs::remove_file(dsh.path("shims/python3")).unwrap();
    run(&["tool", "call", "prefix"]).fails_with("there is no `python3` on PATH");
}

#[test]
fn what_cannot_be_installed_as_it_stands_is_refused_before_any_installer_runs() {
    let project = |rest: &str| format!("[project]\nname = 'a'\n{rest}");
    for (file, text, cause) in [
        ("requirements.txt", "a @ git+https://example.invalid/a".into(), "--allow-build"),
        ("requirements.txt", "\u{feff}-e ./other\r\n".into(), "--allow-build"),
        ("requirements.txt", "a\n--no-binary :all:".into(), "--allow-build"),
        ("requirements.txt", "-r requirements.txt".into(), "without end"),
        ("requirements.txt", "-r absent.txt".into(), "does not exist"),
        ("requirements.txt", "a \\\n\n-r absent.txt".into(), "does not exist"),
        ("requirements.txt", "a \\\r\n\r\n-r absent.txt".into(), "does not exist"),
        ("pyproject.toml", project("dependencies = 'a'"), "pyproject.toml, line 3"),
        ("pyproject.toml", project("dependencies = ['--pre']"), "is not a dependency"),
        ("pyproject.toml", project("requires-python = '3.11'"), "is not a range"),
        ("pyproject.toml", project("dynamic = ['dependencies']"), "under `[project]`"),
        ("pyproject.toml", "[tool.poetry.dependencies]\na = '^1'".into(), "under `[project]`"),
    ] {
        let dsh = Dsh::new();
        let folder = dsh.create(Plugin::script("py", "tools.py", READER).file(file, text));
        Run::of(dsh.command(["plugin", "add", &folder]).env("PATH", "")).fails_with(cause);
    }
}
