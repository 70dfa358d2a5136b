//! `dsh plugin pack`.

use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

fn packed(dsh: &Dsh, source: Plugin) -> Value {
    plugin(dsh, &format!("pack --json {}", dsh.create(source))).success().json()
}

#[test]
fn the_same_files_give_the_same_bytes() {
    let dsh = Dsh::new();
    let first = pack(&dsh, lab("lab", 1).file("a.txt", "a").file("b.txt", "b"));
    dsh.create(lab("lab", 1).folder("elsewhere").file("b.txt", "b").file("a.txt", "a"));
    let text = fs::File::open(dsh.path("elsewhere/a.txt")).unwrap();
    text.set_modified(std::time::UNIX_EPOCH).unwrap();
    text.set_permissions(fs::Permissions::from_mode(0o600)).unwrap();
    // Twice, so that the first archive is among the files.
    for _ in 0..2 {
        plugin(&dsh, "pack elsewhere --out elsewhere/out.tgz").success().says(&sha256(&first));
        assert!(fs::read(dsh.path("elsewhere/out.tgz")).unwrap() == first);
    }
}

#[test]
fn it_holds_what_running_needs_and_names_its_platform() {
    let dsh = Dsh::new();
    let unneeded = [".env", "src/lib.rs", "Cargo.toml", "target/x", "tests/x.txt", "run.log"];
    let source = lab("lab", 1).file(".gitignore", "dist\n*.log").file("data/词典.txt", "");
    let row = packed(&dsh, unneeded.iter().fold(source, |source, name| source.file(name, "")));
    assert_eq!(row["files"], json!(["cordis.yml", "data/词典.txt", "dist/libplugin.so"]));
    assert_eq!(row["platform"], format!("linux-{}", std::env::consts::ARCH));
    assert_eq!(row["sha256"], sha256(&fs::read(dsh.path("lab-1.2.3.tgz")).unwrap()));
}

#[test]
fn a_script_runs_anywhere_unless_it_has_an_addon() {
    let dsh = Dsh::new();
    let source = Plugin::script("@acme/js", "dist/a.js", "").file(".gitignore", "dist");
    let source = source.file("dist/b.js", "").file("src/a.ts", "").file("vendor/c.js", "");
    let row = packed(&dsh, source.clone().file("node_modules/x/index.js", ""));
    assert_eq!(row["files"], json!(["cordis.yml", "dist/a.js", "dist/b.js", "vendor/c.js"]));
    assert_eq!((&row["path"], &row["platform"]), (&json!("acme-js-1.2.3.tgz"), &Value::Null));
    assert!(packed(&dsh, source.file("fast.node", ""))["platform"].is_string());
}

#[test]
fn whatever_a_script_imports_survives_the_trip() {
    let dsh = Dsh::new();
    let tool = "{ name: 'js_version', description: '', execute: () => n }";
    let apply = format!("export const apply = (ctx) => void ctx.tools.register({tool});");
    for (main, import) in [
        ("index.mjs", "import { n } from './src/a.ts'"),
        ("index.mjs", "const { n } = await import(`./src/${'a'}.ts`)"),
        ("lib/index.mjs", "import { n } from '../src/a.ts'"),
    ] {
        let source = Plugin::script("js", main, format!("{import}; {apply}"))
            .file("src/a.ts", "export { n } from './b.js';")
            .file("src/b.ts", "export const n: number = 7;");
        pack(&dsh, source);
        plugin(&dsh, "add js.tgz").success();
        assert_eq!(version(&dsh, "js"), 7, "{import}");
    }
    let source = Plugin::script("js", "index.cjs", "require('./test/data')");
    let row = packed(&dsh, source.file("test/data.json", "1").file("test/other.js", ""));
    assert_eq!(row["files"], json!(["cordis.yml", "index.cjs", "test/data.json"]));
}

#[test]
fn an_imported_file_that_its_author_leaves_out_is_named() {
    let source = Plugin::script("js", "index.mjs", "import './local.js'; import '../shared.js'");
    let source = source.file("local.js", "").file("../shared.js", "");
    for source in [source.clone().file(".gitignore", "local.js"), source.yaml("files: []")] {
        let dsh = Dsh::new();
        let pack = plugin(&dsh, &format!("pack --json {}", dsh.create(source)));
        pack.success()
            .warns("local.js is imported, but is left out")
            .warns("shared.js is imported");
        assert_eq!(pack.json()["files"], json!(["cordis.yml", "index.mjs"]));
    }
}

#[test]
fn a_package_for_deepseek_harness_survives_the_trip() {
    let dsh = Dsh::new();
    let tool = "{ name: 'pkg_version', description: '', execute: () => 7 }";
    let code = format!("export const apply = (ctx) => void ctx.tools.register({tool});");
    pack(&dsh, Plugin::package("pkg", code));
    plugin(&dsh, "add pkg.tgz").success();
    assert_eq!(version(&dsh, "pkg"), 7);
}

#[test]
fn files_replaces_the_guess() {
    let dsh = Dsh::new();
    let listing = |files| lab("lab", 1).file("notes.txt", "").file("c/x.c", "").yaml(files);
    let row = packed(&dsh, listing("files: [./c/]"));
    assert_eq!(row["files"], json!(["c/x.c", "cordis.yml", "dist/libplugin.so"]));
    for (files, cause) in [("files: [absent]", "absent"), ("files: [..]", "leads outside")] {
        plugin(&dsh, &format!("pack {}", dsh.create(listing(files))))
            .fails_with(cause)
            .warns("`files`");
    }
}

#[test]
fn a_link_is_packed_as_its_file_unless_that_is_outside() {
    let dsh = Dsh::new();
    let source = lab("lab", 1).file("a.txt", "a");
    dsh.create(source.clone());
    symlink("a.txt", dsh.path("lab/b.txt")).unwrap();
    symlink("absent", dsh.path("lab/c.txt")).unwrap();
    let files = json!(["a.txt", "b.txt", "cordis.yml", "dist/libplugin.so"]);
    assert_eq!(packed(&dsh, source)["files"], files);
    dsh.write("private.txt", "");
    symlink("../private.txt", dsh.path("lab/d.txt")).unwrap();
    plugin(&dsh, "pack lab --out new.tgz").fails_with("d.txt leads outside");
    assert!(!dsh.path("new.tgz").exists());
}

#[test]
fn an_archive_is_named_as_one_and_never_packed_into_the_next() {
    let dsh = Dsh::new();
    dsh.create(lab("lab", 1));
    for out in ["lab/cordis.yml", "lab.tar"] {
        plugin(&dsh, &format!("pack lab --out {out}")).fails_with("not the name of an archive");
    }
    let outs = ["lab/a.tar.gz", "lab/b.tgz", "lab/c.tgz"];
    let [a, b, c] = outs.map(|out| {
        plugin(&dsh, &format!("pack lab --out {out}")).success();
        fs::read(dsh.path(out)).unwrap()
    });
    assert!(a == b && b == c);
    dsh.write("lab/data/words.tar.gz", "");
    plugin(&dsh, "pack lab").success().says("data/words.tar.gz");
}
