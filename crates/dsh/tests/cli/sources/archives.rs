//! Archives on disk, sound and otherwise.

use std::os::unix::fs::FileExt;

use tar::EntryType::{Directory, Fifo, Link, Regular, Symlink};

use super::*;

#[test]
fn an_archive_is_pinned_by_its_hash_and_outlives_its_file() {
    let dsh = Dsh::new();
    let hash = sha256(&pack(&dsh, lab("lab", 1)));
    plugin(&dsh, &format!("add lab.tgz#sha256={}", hash.to_uppercase())).success();
    fs::remove_file(dsh.path("lab.tgz")).unwrap();
    assert_eq!(version(&dsh, "lab"), 1);
    assert_mentions(&dsh.read(PROFILE), &format!("pin: sha256:{hash}"));
    assert_mentions(dsh.plugin("lab")["source"].as_str().unwrap(), STORE);
}

#[test]
fn the_plugin_may_be_at_the_top_in_one_folder_or_at_a_path() {
    let links = [header(Symlink, "a/lib/up", "../index.mjs", 0), header(Symlink, "a/gone", "x", 0)];
    let layouts = [
        (script("./", 0), "add js.tar.gz"),
        ([file("._a", ""), script("a/", 1), links.concat()].concat(), "add js.tar.gz"),
        (script("top/deep/", 2), "add js.tar.gz --path ./deep/"),
    ];
    let dsh = Dsh::new();
    for (n, (entries, add)) in layouts.into_iter().enumerate() {
        dsh.write("js.tar.gz", tgz(&[entries]));
        plugin(&dsh, add).success();
        assert_eq!(version(&dsh, "js"), n);
    }
    refused(&dsh, "add js.tar.gz --path absent", "no folder or file absent");
    refused(&dsh, "add js.tar.gz --path ../..", "leads outside");
    refused(&dsh, "add js.tar.gz", "has no cordis.yml");
}

#[test]
fn a_path_may_be_written_as_in_a_package_json() {
    let dsh = Dsh::new();
    let hash = sha256(&pack(&dsh, lab("lab", 1)));
    dsh.create(lab("lab", 2).folder("user/我的"));
    let url = format!("file://{}", dsh.path("").display());
    for (source, n) in [
        ("file:./user/我的", 2),
        ("file:lab.tgz", 1),
        ("link:user/我的", 2),
        (&format!("{url}lab.tgz#sha256={hash}"), 1),
        (&format!("{url}user/%E6%88%91%E7%9A%84"), 2),
        ("file:~/../lab.tgz", 1),
        ("~/我的", 2),
    ] {
        plugin(&dsh, &format!("add {source}")).success();
        assert_eq!(version(&dsh, "lab"), n, "{source}");
    }
    refused(&dsh, "add file:./absent", "./absent does not exist");
}

#[test]
fn zeros_may_follow_the_archive_but_nothing_else() {
    let dsh = settled();
    let whole = tgz(&[script("a/", 1)]);
    for zeros in [1, 100_000] {
        dsh.write("js.tgz", [whole.clone(), vec![0; zeros]].concat());
        plugin(&dsh, "add js.tgz").success();
    }
    dsh.write("js.tgz", [&whole[..], &[0; 9], b"something else"].concat());
    refused(&dsh, "add js.tgz", "cannot unpack");
}

#[test]
fn a_file_with_holes_comes_out_whole_from_each_of_tars_formats() {
    let dsh = Dsh::new();
    dsh.create(Plugin::script("js", "index.mjs", "export function apply() {}"));
    let holes = fs::File::create(dsh.path("js/词典")).unwrap();
    for run in 1..40 {
        holes.write_all_at(format!("run {run}").as_bytes(), run << 16).unwrap();
    }
    holes.set_len(3 << 20).unwrap();
    let content = fs::read(dsh.path("js/词典")).unwrap();
    for format in
        ["--format=gnu", "--sparse-version=0.0", "--sparse-version=0.1", "--sparse-version=1.0"]
    {
        let mut tar = dsh.program("tar");
        // With one file twice, which makes it a link to itself.
        tar.args(["--posix", format, "--sparse", "-czf", "js.tgz", "js", "js/index.mjs"]);
        Run::of(&mut tar).success();
        plugin(&dsh, "add js.tgz").success();
        assert!(fs::read(stored(&dsh, "js").join("词典")).unwrap() == content, "{format}");
    }
    holes.set_len(3 << 30).unwrap();
    Run::of(dsh.program("tar").args(["--posix", "--sparse", "-czf", "js.tgz", "js"])).success();
    refused(&dsh, "add js.tgz", "2 GiB");
}

#[test]
fn a_wrong_hash_or_a_damaged_file_is_refused() {
    let dsh = settled();
    let whole = pack(&dsh, lab("lab", 1));
    refused(&dsh, &format!("add lab.tgz#sha256={}", "0".repeat(64)), &sha256(&whole));
    refused(&dsh, "add lab.tgz#sha256=abc", "not a hash");
    refused(&dsh, "add absent.tgz", "absent.tgz");
    for bytes in [&whole[..whole.len() / 2], &whole[..whole.len() - 4], b"<html>", b""] {
        dsh.write("bad.tgz", bytes);
        refused(&dsh, "add bad.tgz", "cannot unpack");
    }
}

#[test]
fn a_label_of_format_1_is_read_and_a_newer_one_is_refused() {
    let dsh = settled();
    let frozen = include_str!("../format-1/dsh-pack.json");
    let labelled =
        |label| dsh.write("js.tgz", tgz(&[script("a/", 1), file("a/dsh-pack.json", label)]));
    labelled(frozen);
    refused(&dsh, "add js.tgz", "another platform, linux-riscv64");
    labelled(r#"{"format": 2}"#);
    refused(&dsh, "add js.tgz", "format 2 is newer");
    let own = frozen.replace("riscv64", std::env::consts::ARCH);
    labelled(&own);
    plugin(&dsh, "add js.tgz").success();
}

#[test]
fn nothing_may_leave_the_folder() {
    let dsh = settled();
    dsh.write("outside/mine", "mine");
    let outside = dsh.path("outside").to_str().unwrap().to_owned();
    let link = |name, target| header(Symlink, name, target, 0);
    for entries in [
        vec![file("../../../../../outside/new", "x")],
        vec![file(&format!("{outside}/new"), "x")],
        vec![link("a/out", &outside)],
        vec![link("a/out", "..")],
        vec![link("a/back", "../a/index.mjs")],
        vec![link("a/out", &outside), file("a/out/new", "x")],
        vec![link("a/out", &outside), link("a/out/new", "x")],
        vec![link("a/b/top", ".."), link("a/b/out", "top/..")],
        vec![header(Link, "a/hard", &format!("{outside}/mine"), 0)],
        vec![file("a/cordis.yml", &format!("{{name: js, version: 1, main: {outside}/x.js}}"))],
    ] {
        dsh.write("outside/x.js", "export function apply() {}");
        dsh.write("bad.tgz", tgz(&[script("a/", 1), entries.concat()]));
        refused(&dsh, "add bad.tgz", "leads outside");
        assert_eq!(fs::read_dir(&outside).unwrap().count(), 2);
    }
    dsh.write("bad.tgz", tgz(&[script("a/", 1), header(Fifo, "a/pipe", "", 0)]));
    refused(&dsh, "add bad.tgz", "not a file");
}

#[test]
fn an_archive_past_a_limit_is_refused() {
    let dsh = settled();
    dsh.write("big.tgz", tgz(&[script("a/", 1), header(Regular, "a/big", "", 2 << 30)]));
    refused(&dsh, "add big.tgz", "2 GiB");
    dsh.write("many.tgz", tgz(&[header(Directory, "a", "", 0).repeat(1000)]).repeat(201));
    refused(&dsh, "add many.tgz", "200000 files");
}

#[test]
fn a_bad_source_keeps_the_others_out_too() {
    let dsh = settled();
    pack(&dsh, lab("one", 1));
    pack(&dsh, lab("two", 1));
    pack(&dsh, lab("broken", 1).preset("apply", "fail"));
    refused(&dsh, "add one.tgz two.tgz absent.tgz", "absent.tgz");
    refused(&dsh, "add old.tgz one.tgz broken.tgz two.tgz", "cannot add broken");
    plugin(&dsh, "add one.tgz two.tgz").success();
    assert_eq!(dsh.names("plugin"), ["old", "one", "two"]);
    assert_eq!(stored_versions(&dsh), 3);
}
