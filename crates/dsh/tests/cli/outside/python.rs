//! Python plugins with packages: by uv and by pip, from wheels made here and from PyPI.

use std::ffi::OsString;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};

use super::{installed, patiently, wait_out};
use crate::harness::{Dsh, Mcp, Plugin, Run, Site, assert_mentions, wait_until};
use crate::python::hints::{HINTS, assert_hints_hold};

const MAKE_PACKAGES: &str = include_str!("../../fixtures/python/make_packages.py");
const VERSION: &str =
    "import leaf\nfrom dsh import tool\n@tool\ndef version(): return leaf.VERSION";

/// A user whose installer knows only the packages in `index`.
struct User {
    dsh: Dsh,
    path: OsString,
}

impl User {
    fn with(installer: &str) -> Self {
        let dsh = Dsh::new();
        patiently(dsh.program("python3").args(["-c", MAKE_PACKAGES]));
        Self { path: path_for(&dsh, installer), dsh }
    }

    fn command(&self, args: &[&str]) -> Command {
        let (mut command, index) = (self.dsh.command(args), self.dsh.path("index"));
        command.env("PATH", &self.path).env("PIP_NO_INDEX", "1").env("PIP_FIND_LINKS", &index);
        command.env("UV_OFFLINE", "1").env("UV_FIND_LINKS", &index);
        command.env("UV_CACHE_DIR", self.dsh.path("uv")).env("PIP_NO_CACHE_DIR", "1");
        command
    }

    /// It may install, and pip is slow on a busy machine.
    #[track_caller]
    fn run(&self, args: &[&str]) -> Run {
        wait_out(&mut self.command(args))
    }

    #[track_caller]
    fn version(&self) -> Value {
        self.run(&["--json", "tool", "call", "version"]).value()
    }

    fn environments(&self) -> usize {
        fs::read_dir(self.dsh.path("home/data/python/environments")).unwrap().count()
    }
}

/// conda's Python 3.10, which is the oldest that dsh runs on, and uv only if it is to be used.
fn path_for(dsh: &Dsh, installer: &str) -> OsString {
    fs::create_dir(dsh.path("bin")).unwrap();
    let git = dsh_os::find_program("git").unwrap();
    std::os::unix::fs::symlink(git, dsh.path("bin/git")).unwrap();
    if installer == "uv" {
        std::os::unix::fs::symlink(installed("python/bin/uv"), dsh.path("bin/uv")).unwrap();
    }
    env::join_paths([dsh.path("bin"), installed("conda/python-3.10/bin")]).unwrap()
}

fn with_block(dependency: &str) -> String {
    format!("# /// script\n# dependencies = ['{dependency}']\n# ///\n{VERSION}")
}

#[test]
#[ignore = "needs uv: run .ci/outside"]
fn a_scripts_packages_are_installed_once_followed_and_freed() {
    let user = User::with("uv");
    user.dsh.write("tools.py", with_block("leaf<2"));
    user.run(&["plugin", "add", "tools.py", "--sandbox"]).success().warns("needs: leaf");
    user.run(&["plugin", "check", "tools.py"]).never_says("Installing");
    let mcp = Mcp::start(&mut user.command(&["mcp"]));
    assert_eq!(mcp.call("version", json!({})).value(), 1);

    user.dsh.write("tools.py", with_block("leaf"));
    mcp.wait_for_log("its Python packages are not installed");
    user.run(&["plugin", "build", "tools.py"]).success();
    wait_until("the new packages", || mcp.call("version", json!({})).value() == 2);
    mcp.finish().success();

    fs::remove_dir_all(user.dsh.path("home/cache")).unwrap();
    assert_eq!((user.version(), user.environments()), (json!(2), 2));
    user.run(&["plugin", "remove", "tools"]).success();
    assert_eq!(user.environments(), 0);
}

#[test]
#[ignore = "needs uv and pip: run .ci/outside"]
fn a_lock_file_that_uv_wrote_holds_through_an_archive_with_either_installer() {
    for installer in ["uv", "pip"] {
        let user = User::with(installer);
        let project = "[project]\nname = 'py'\nversion = '1'\nrequires-python = '>=3.10'\ndependencies = ['branch']";
        user.dsh.create(Plugin::script("py", "tools.py", VERSION).file("pyproject.toml", project));
        let mut uv = user.dsh.program(installed("python/bin/uv").to_str().unwrap());
        uv.args(["sync", "--no-index", "--find-links=../index", "--upgrade-package=leaf==1"]);
        patiently(uv.arg("--no-cache").env("PATH", &user.path).current_dir(user.dsh.path("py")));
        user.run(&["plugin", "add", "./py", "--sandbox"]).success().never_says("Installing");
        assert_eq!(user.version(), 1);

        let packed = user.run(&["plugin", "pack", "py", "--json"]).success().json();
        assert_eq!(packed["files"], json!(["cordis.yml", "pyproject.toml", "tools.py", "uv.lock"]));
        user.run(&["plugin", "add", "py-1.2.3.tgz", "--sandbox"]).success().warns("needs: branch");
        assert_eq!(user.version(), 1);
    }
}

#[test]
#[ignore = "needs uv: run .ci/outside"]
fn a_list_of_requirements_is_held_to_the_lock_beside_it() {
    let user = User::with("uv");
    let lock = "lock-version = '1.0'\n[[packages]]\nname = 'leaf'\nversion = '1'";
    let plugin = Plugin::script("py", "tools.py", VERSION).file("pylock.toml", lock);
    user.dsh.create(plugin.file("requirements.txt", "leaf>1"));
    user.run(&["plugin", "add", "./py"]).fails_with("pylock.toml up to date");
    user.dsh.write("py/requirements.txt", "leaf");
    user.run(&["plugin", "add", "./py"]).success();
    assert_eq!(user.version(), 1);
}

#[test]
#[ignore = "needs uv, pip and git: run .ci/outside"]
fn a_repository_brings_its_own_wheel_and_no_package_runs_while_it_is_installed() {
    for installer in ["uv", "pip"] {
        let user = User::with(installer);
        let wheel = fs::read(user.dsh.path("index/planted-1-py3-none-any.whl")).unwrap();
        let plugin = Plugin::script("py", "tools.py", VERSION)
            .file(
                "requirements.txt",
                "\u{feff}# 依赖\r\n-r more/list.txt\r\n-e .\r\nleaf \\\r\n  ==1 # old\r\n",
            )
            .file("more/list.txt", "./planted-1-py3-none-any.whl")
            .file("more/planted-1-py3-none-any.whl", wheel)
            .file(".venv/bin/python", "not this one");
        user.dsh.create(plugin);
        let commit =
            "cd py; git init -q; git add -A; git -c user.name=a -c user.email=a@b commit -qm a";
        patiently(user.dsh.program("sh").args(["-c", commit]));
        user.run(&["plugin", "add", "git+./py", "--sandbox"]).success().warns(".venv that came");
        assert_eq!(user.version(), 1);
        assert!(!user.dsh.path("ran").exists(), "{installer}");
        // A confined plugin cannot have written that itself.
        let compiled = "ls home/data/python/environments/*/lib/*/site-packages/__pycache__/leaf.*";
        patiently(user.dsh.program("sh").args(["-c", compiled]));
    }
}

#[test]
#[ignore = "needs uv and pip: run .ci/outside"]
fn nothing_is_built_from_source_until_that_is_allowed() {
    for (installer, refused) in [("uv", &["source", "sly"][..]), ("pip", &["sly"])] {
        let user = User::with(installer);
        for name in refused {
            user.dsh.write("tools.py", with_block(name));
            user.run(&["plugin", "add", "tools.py"]).fails_with("--allow-build");
            assert!(!user.dsh.path("ran").exists() && user.environments() == 0, "{installer}");
        }
        user.dsh.write("tools.py", with_block("source"));
        user.run(&["plugin", "add", "tools.py", "--allow-build"]).success();
        assert!(user.version() == 2 && user.dsh.path("ran").exists());
    }
}

#[test]
#[ignore = "needs conda's Python: run .ci/outside"]
fn every_hint_holds_on_the_oldest_python_confined() {
    let dsh = Dsh::new();
    let (path, version) = (
        path_for(&dsh, "pip"),
        "import ssl, sys, zoneinfo\n@tool\ndef version(): \
        return [sys.version_info.minor, str(zoneinfo.ZoneInfo('Asia/Shanghai'))]",
    );
    dsh.write("hints.py", format!("{HINTS}\n{version}"));
    Run::of(dsh.command(["plugin", "add", "hints.py", "--sandbox"]).env("PATH", &path)).success();
    let mcp = Mcp::start(dsh.command(["mcp"]).env("PATH", &path));
    assert_eq!(mcp.call("version", json!({})).value(), json!([10, "Asia/Shanghai"]));
    assert_hints_hold(&mcp);
}

#[test]
#[ignore = "needs PyPI: run .ci/outside"]
fn pandas_httpx_and_pydantic_work_confined() {
    let (dsh, site) = (Dsh::new(), Site::start());
    let path = [installed("python/bin")]
        .into_iter()
        .chain(env::split_paths(&env::var_os("PATH").unwrap()).collect::<Vec<_>>());
    dsh.write("sales.py", include_str!("../../fixtures/python/sales.py"));
    let mut add =
        dsh.command(["plugin", "add", "sales.py", "--network", &site.address.to_string()]);
    dsh.limit("applyMs: 60000");
    patiently(
        add.env("PATH", env::join_paths(path).unwrap())
            .env("UV_CACHE_DIR", installed("python").join("uv")),
    );

    let mcp = dsh.mcp();
    let rows = json!([{ "region": "北", "amount": 1.5, "day": "2030-01-31" }, { "region": "北", "amount": 2 }]);
    let totals = json!({ "totals": { "北": 3.5 }, "rows": 2, "last": "2030-01-31" });
    assert_eq!(mcp.call("total", json!({ "sales": rows })).value(), totals);
    for (args, cause) in [
        (json!({ "sales": [{ "region": "a", "amount": -1 }] }), "sales[0].amount"),
        (
            json!({ "sales": [{ "region": " ", "amount": 1 }] }),
            "sales[0].region: Value error, it is blank",
        ),
        (json!({ "sales": rows, "top": 0 }), "top"),
        (json!({ "sales": [] }), "sales"),
    ] {
        assert_mentions(&mcp.call("total", args).error("INVALID_ARGS"), cause);
    }
    assert_eq!(mcp.call("defaults", json!({ "from": -1 })).value(), json!([5, [], 2, [-1, 0, 1]]));
    let shown = mcp.call("hides", json!({ "word": "北" })).result()["content"][0]["text"].take();
    assert_eq!(shown, r#"[{"region":"北","amount":1.0,"day":null},"P1D"]"#);
    assert_mentions(&mcp.call("hides", json!({ "word": "a b" })).error("INVALID_ARGS"), "pattern");
    assert_mentions(&mcp.call("moments", json!({})).result().to_string(), "2030-01-31T00:00:00");
    let status = |site: &Site| mcp.call("status", json!({ "url": site.url() }));
    assert_eq!(status(&site).value(), 200);
    assert_mentions(&status(&Site::start()).error("TOOL_FAILED"), "--network");
    let shown = dsh.run(["tool", "show", "total", "--json"]).success().json();
    let top = json!({ "type": "integer", "minimum": 1, "description": "How many regions.", "default": 3 });
    assert_eq!(shown["parameters"]["properties"]["top"], top);
}

#[test]
#[ignore = "needs mypy and ruff: run .ci/outside"]
fn a_new_project_passes_its_type_checker_which_sees_through_the_decorator() {
    let dsh = Dsh::new();
    dsh.run(["plugin", "new", "hi", "--lang", "python"]).success();
    let run = |program: &str, args: &[&str]| {
        let mut command = dsh.program(installed(program).to_str().unwrap());
        Run::of(command.args(args).current_dir(dsh.path("hi")))
    };
    run("python/bin/ruff", &["check"]).success();
    run("python/bin/mypy", &["."]).success();
    dsh.edit("hi/tests/test_greet.py", "greet(\"Ada\")", "greet(7)");
    run("python/bin/mypy", &["."]).exits(1).says("incompatible type \"int\"");
}

#[test]
#[ignore = "needs uv: run .ci/outside"]
fn a_package_that_is_an_mcp_server_is_pinned_restored_updated_and_freed() {
    for installer in ["uv", "pip"] {
        let user = User::with(installer);
        user.run(&["plugin", "add", "pypi:my-server", "--sandbox"]).success();
        let newer = "my_server-2-py3-none-any.whl";
        fs::rename(user.dsh.path("later").join(newer), user.dsh.path("index").join(newer)).unwrap();
        assert_eq!(user.version(), "1.post1 on 2");
        if installer == "uv" {
            fs::remove_dir_all(user.dsh.path("home/data")).unwrap();
            user.run(&["plugin", "update", "--locked"]).success();
            assert_eq!(user.version(), "1.post1 on 2");
            user.run(&["plugin", "update"]).success();
            assert_eq!(user.version(), "2 on 2");
            user.run(&["plugin", "add", "pypi:source"]).fails_with("--allow-build");
            assert!(!user.dsh.path("ran").exists());
        }
        user.run(&["plugin", "remove", "my-server"]).success();
        assert_eq!(user.environments(), 0);
    }
}
