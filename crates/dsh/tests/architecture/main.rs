//! The claims of `docs/architecture.md` that the source itself can show.

mod links;
mod modules;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use modules::Crate;

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The `src` of each package in `folder`.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let packages = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let rust = packages.filter(|package| package.join("Cargo.toml").exists());
    let sources: Vec<_> = rust.map(|package| package.join("src")).collect();
    assert!(sources.len() > 5, "{sources:?}");
    sources
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    files.filter(|file| file.extension() == Some("rs".as_ref())).collect()
}

#[track_caller]
fn output_of(command: &mut Command) -> String {
    let output = command.current_dir(crates()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Every package that `name` needs, itself included.
fn needs(name: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    let tree =
        output_of(cargo.args(["tree", "--offline", "--edges=normal", "--prefix=none", "-p", name]));
    tree.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn a_crate_depends_only_on_those_before_it_in_the_code_map() {
    let map = fs::read_to_string(crates().join("../docs/architecture.md")).unwrap();
    let rows = map.lines().filter_map(|line| line.strip_prefix("| `dsh")?.split_once('`'));
    let mut earlier = BTreeSet::new();
    for name in rows.map(|(rest, _)| format!("dsh{rest}")) {
        earlier.insert(name.clone());
        for needed in needs(&name).iter().filter(|needed| needed.starts_with("dsh")) {
            assert!(earlier.contains(needed), "{name} needs {needed}");
        }
    }
    assert_eq!(earlier.len(), sources(crates()).len(), "each crate has a row");
}

#[test]
fn heavy_packages_stay_where_they_are_used() {
    let everything = needs("dsh");
    for (name, strangers) in [
        ("dsh-host", &["oxc_parser", "reqwest", "rmcp", "rquickjs", "rusqlite", "axum"][..]),
        ("dsh-mcp", &["oxc_parser", "rquickjs", "rusqlite", "dsh-source"]),
        ("dsh-web", &["rmcp"]),
        ("dsh-model", &["dsh-host", "rusqlite"]),
        ("dsh-worker", &["dsh-profile", "dsh-manifest"]),
    ] {
        let needed = needs(name);
        for stranger in strangers {
            assert!(everything.contains(*stranger), "{stranger} is no longer a package of dsh's");
            assert!(!needed.contains(*stranger), "{name} needs {stranger}");
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let all = [sources(crates()), sources(&crates().join("../plugins"))].concat();
    let circles = all.iter().map(|src| (src, Crate::read(src).circles()));
    let found: Vec<_> = circles.filter(|(_, modules)| !modules.is_empty()).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_is_seen_however_it_is_written() {
    let circles = |files: &[(&str, &str)]| {
        let files = files.iter().map(|(name, text)| (name.to_string(), text.to_string()));
        Vec::from_iter(Crate::of(files).circles()).join(" ")
    };
    let (root, a) =
        (("lib.rs", "pub use a::A; pub use b::{B, C};"), ("a.rs", "use crate::{C, x::y};"));
    assert_eq!(circles(&[root, ("a.rs", "use crate::C;"), ("b.rs", "use std::fs;")]), "");
    assert_eq!(circles(&[root, a, ("b.rs", "fn f() { crate::A::new() }"), ("x.rs", "")]), "a b");
    let folder = [("b/mod.rs", "struct C;"), ("b/inner.rs", "use super::super::a;"), ("x.rs", "")];
    assert_eq!(circles(&[&[root, a], &folder[..]].concat()), "a b");
    let parent = [("lib.rs", "struct S; fn f() { a::g() }"), ("a.rs", "use super::S;")];
    assert_eq!(circles(&parent), "a self");
}

#[test]
fn only_one_folder_knows_linux() {
    let signs =
        ["os::unix", "os::linux", "os::fd", "unix::", "libc::", "rustix", "\"/proc", "\"/dev"];
    let linux = crates().join("dsh-os/src/linux");
    let knows = |file: &PathBuf| {
        let text = fs::read_to_string(file).unwrap();
        signs.iter().any(|sign| text.contains(sign))
    };
    // The SDK is part of a plugin, which may use none of dsh's internal crates.
    let of_dsh = sources(crates()).into_iter().filter(|src| !src.ends_with("dsh-sdk/src"));
    let files = of_dsh.flat_map(|src| rust_files(&src)).filter(knows);
    let (inside, outside): (Vec<_>, Vec<_>) = files.partition(|file| file.starts_with(&linux));
    assert!(!inside.is_empty() && outside.is_empty(), "{outside:#?}");
}

#[test]
fn a_build_for_another_system_stops_with_one_sentence() {
    let scratch = tempfile::tempdir().unwrap();
    let script = scratch.path().join("build");
    output_of(Command::new("rustc").args(["--edition=2024", "dsh-os/build.rs", "-o"]).arg(&script));
    let errors = |system| -> Vec<String> {
        let said = output_of(Command::new(&script).env("CARGO_CFG_TARGET_OS", system));
        said.lines().filter_map(|line| Some(line.strip_prefix("cargo::error=")?.into())).collect()
    };
    assert_eq!(errors("macos"), ["dsh runs only on Linux, and this build is for macos."]);
    assert_eq!(errors("linux"), [""; 0]);
}
