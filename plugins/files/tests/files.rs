use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use dsh_sdk::prelude::*;
use dsh_sdk::testing::TestPlugin;
use rustix::fs::{CWD, Mode, mkfifoat};

fn bytes(plugin: &TestPlugin, path: &str) -> Vec<u8> {
    fs::read(plugin.workspace().join(path)).unwrap()
}

fn paths(rows: &Value) -> Vec<&str> {
    rows.as_array().unwrap().iter().map(|row| row["path"].as_str().unwrap()).collect()
}

fn edit(path: &str, old: &str, new: &str) -> Value {
    json!({ "path": path, "oldText": old, "newText": new })
}

fn renames(pairs: &[(&str, &str)]) -> Value {
    let renames = pairs.iter().map(|(from, to)| json!({ "from": from, "to": to }));
    json!({ "renames": renames.collect::<Value>() })
}

#[track_caller]
fn assert_mentions(text: String, words: &str) {
    assert!(text.contains(words), "expected {words:?} in {text:?}");
}

#[test]
fn it_passes_the_strict_check() {
    assert_eq!(TestPlugin::load().check(), [] as [Value; 0]);
}

#[test]
fn a_range_of_lines_is_read() {
    let plugin = TestPlugin::load();
    let full = plugin.write("诗.txt", "一\n二\n三\n四");
    let read = plugin.value("file_read", json!({ "path": full, "startLine": 2, "endLine": 3 }));
    assert_eq!([&read["path"], &read["content"]], ["诗.txt", "二\n三\n"]);
    assert_eq!([&read["endLine"], &read["totalLines"]], [3, 4]);
    let past = json!({ "path": "诗.txt", "startLine": 5 });
    assert_mentions(plugin.error("file_read", past, Code::InvalidArgs), "4 lines");
    plugin.write("empty", "");
    assert_eq!(plugin.value("file_read", json!({ "path": "empty" }))["content"], "");
}

#[test]
fn a_name_that_only_looks_the_same_is_offered() {
    let plugin = TestPlugin::load();
    for (real, typed, spelled) in [
        ("Shot 1.01\u{202f}AM.txt", "Shot 1.01 AM.txt", r"Shot 1.01\u202fAM.txt"),
        ("cafe\u{301}/菜单.txt", "café/菜单.txt", r"cafe\u0301/菜单.txt"),
        ("naïve.txt", "nai\u{308}ve.txt", r"na\u00efve.txt"),
        ("报告（1）.txt", "报告 (1).txt", r"报告\uff081\uff09.txt"),
        ("Bo’s.txt", "Bo's.txt", r"Bo\u2019s.txt"),
        ("README.md", "readme.md", "README.md"),
    ] {
        plugin.write(real, "old");
        for (tool, args) in [
            ("file_read", json!({ "path": typed })),
            ("file_edit", edit(typed, "old", "new")),
            ("file_list", json!({ "path": typed })),
            ("file_search", json!({ "path": typed, "pattern": "old" })),
            ("file_batch_rename", renames(&[(typed, "other")])),
        ] {
            let message = plugin.error(tool, args, Code::ToolFailed);
            assert_mentions(message.clone(), &format!("did you mean `{real}`"));
            assert_mentions(message, spelled);
        }
        let path: Value = dsh_sdk::serde_json::from_str(&format!("\"{spelled}\"")).unwrap();
        assert_eq!(plugin.value("file_read", json!({ "path": path }))["content"], "old");
    }
}

#[test]
fn no_name_is_offered_from_outside_the_workspace() {
    let plugin = TestPlugin::load();
    symlink(env!("CARGO_MANIFEST_DIR"), plugin.workspace().join("Out")).unwrap();
    let message = plugin.error("file_read", json!({ "path": "out/cordis.yml" }), Code::ToolFailed);
    assert!(!message.contains("did you mean"), "{message}");
}

#[test]
fn a_long_file_is_read_in_parts_that_a_model_sees_whole() {
    let plugin = TestPlugin::load();
    let whole = ("x".repeat(998) + "\n").repeat(40) + &"长\"\u{1}".repeat(10_000);
    plugin.write("log", &whole);
    let (mut read, mut lines, mut offset) = (String::new(), Vec::new(), json!(0));
    while !offset.is_null() {
        let part = plugin.value("file_read", json!({ "path": "log", "offset": offset }));
        assert!(part.to_string().len() < 32 << 10);
        read += part["content"].as_str().unwrap();
        lines.push(format!("{}-{}", part["startLine"], part["endLine"]));
        offset = part["nextOffset"].clone();
    }
    assert_eq!(lines.join(" "), "1-30 31-40 41-41 41-41 41-41 41-41");
    assert!(read == whole);
    let at_once = plugin.value("file_read", json!({ "path": "log", "maxBytes": 1 << 20 }));
    assert!(at_once["content"] == whole);
}

#[test]
fn an_attachment_is_read_and_searched_but_nothing_else_outside() {
    let (plugin, name) = (TestPlugin::load(), "0a".repeat(32) + ".txt");
    let place =
        |folder| plugin.write(format!("../{folder}/{name}"), "word").canonicalize().unwrap();
    let path = place("home/cache/attachments");
    assert_eq!(plugin.value("file_read", json!({ "path": path }))["content"], "word");
    let found = plugin.value("file_search", json!({ "path": path, "pattern": "or" }));
    assert_eq!(found["matches"], json!([{ "path": path, "line": 1, "text": "word" }]));

    plugin.error("file_write", json!({ "path": path, "content": "" }), Code::Denied);
    plugin.error("file_list", json!({ "path": path.parent() }), Code::Denied);
    // The sandbox would let the plugin read its own folder.
    plugin.error("file_read", json!({ "path": place("plugin") }), Code::Denied);
    plugin.error("file_read", json!({ "path": place("attachments") }), Code::ToolFailed);
}

#[test]
fn what_is_not_a_text_file_of_fair_size_gets_a_clear_answer() {
    let plugin = TestPlugin::load();
    let path = |name| plugin.workspace().join(name);
    plugin.write("folder/binary", b"\x7fELF\0\0");
    File::create(path("huge")).unwrap().set_len(1 << 36).unwrap();
    mkfifoat(CWD, path("pipe"), Mode::RWXU).unwrap();
    symlink("circle", path("circle")).unwrap();
    for (name, code, cause) in [
        ("folder/binary", Code::ToolFailed, "binary file of 6 bytes"),
        ("huge", Code::LimitExceeded, "maxFileBytes"),
        ("pipe", Code::ToolFailed, "not a regular file"),
        ("folder", Code::ToolFailed, "file_list"),
        ("circle", Code::ToolFailed, "circle"),
        ("absent", Code::ToolFailed, "No such file"),
    ] {
        assert_mentions(plugin.error("file_read", json!({ "path": name }), code), cause);
        assert_mentions(plugin.error("file_edit", edit(name, "a", "b"), code), cause);
    }
    plugin.error("file_write", json!({ "path": "pipe", "content": "" }), Code::ToolFailed);
    let found = plugin.value("file_search", json!({ "pattern": "ELF" }));
    assert_eq!(found, json!({ "matches": [], "truncated": false, "skippedFiles": 2 }));
}

#[test]
fn no_tool_leaves_the_workspace() {
    let (plugin, outside) = (TestPlugin::load(), tempfile::tempdir().unwrap());
    let secret = outside.path().join("secret");
    fs::write(&secret, "hidden").unwrap();
    plugin.write("../workspace-next-door/secret", "hidden");
    plugin.write("own", "");
    let link = |target, name| symlink(target, plugin.workspace().join(name)).unwrap();
    link(outside.path().to_owned(), "folder");
    link(secret.clone(), "file");
    link(outside.path().join("new"), "dangling");

    let routes = [
        "../workspace-next-door/secret",
        "absent/../../workspace-next-door/secret",
        secret.to_str().unwrap(),
        "folder/secret",
        "folder/../beside",
        "~/secret",
        "~",
    ];
    for path in routes.into_iter().chain(["file", "dangling"]) {
        for tool in ["file_read", "file_write", "file_edit", "file_list", "file_search"] {
            let mut args = edit(path, "hidden", "changed");
            (args["content"], args["pattern"]) = (json!("changed"), json!("hidden"));
            assert_mentions(plugin.error(tool, args, Code::Denied), "outside the workspace");
        }
    }
    for path in routes {
        plugin.error("file_batch_rename", renames(&[(path, "taken")]), Code::Denied);
        plugin.error("file_batch_rename", renames(&[("own", path)]), Code::Denied);
    }
    assert_eq!(plugin.value("file_search", json!({ "pattern": "hidden" }))["matches"], json!([]));
    let listing = plugin.value("file_list", json!({ "depth": 9 }));
    assert_eq!(paths(&listing["entries"]), ["dangling", "file", "folder", "own"]);
    assert_eq!(fs::read_to_string(&secret).unwrap(), "hidden");
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 1);
}

#[test]
fn a_write_replaces_the_file_at_once_and_keeps_its_mode_and_links() {
    let plugin = TestPlugin::load();
    let write = |path, content| json!({ "path": path, "content": content });
    let written = plugin.value("file_write", write("bin/run", "old\r\n"));
    assert_eq!(written, json!({ "path": "bin/run", "bytes": 5, "created": true }));
    let script = plugin.workspace().join("bin/run");
    fs::set_permissions(&script, Permissions::from_mode(0o750)).unwrap();
    symlink("bin/run", plugin.workspace().join("link")).unwrap();
    let reader = File::open(&script).unwrap();

    assert_eq!(plugin.value("file_write", write("link", "a\nb\n"))["created"], false);
    assert_eq!(bytes(&plugin, "bin/run"), b"a\r\nb\r\n");
    assert_eq!(std::io::read_to_string(reader).unwrap(), "old\r\n");
    assert_eq!(script.metadata().unwrap().mode() & 0o777, 0o750);
    assert_eq!(fs::read_dir(script.parent().unwrap()).unwrap().count(), 1);

    fs::set_permissions(&script, Permissions::from_mode(0o444)).unwrap();
    assert_mentions(plugin.error("file_write", write("link", ""), Code::ToolFailed), "read-only");
}

#[test]
fn a_file_is_saved_the_way_it_was_found() {
    let plugin = TestPlugin::load();
    let savers: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| encoding_rs::GBK.encode(text).0.into(),
    ];
    for (save, encoding) in savers.into_iter().zip([None, None, None, Some("gbk")]) {
        let call = |tool, mut args: Value| {
            encoding.inspect(|label| args["encoding"] = json!(label));
            plugin.value(tool, args)
        };
        plugin.write("a", save("你好\r\n世界\r\n"));
        assert_eq!(call("file_read", json!({ "path": "a" }))["content"], "你好\r\n世界\r\n");
        let found = call("file_search", json!({ "pattern": "^世界$" }));
        assert_eq!(found["matches"], json!([{ "path": "a", "line": 2, "text": "世界" }]));
        call("file_edit", edit("a", "好\n世", "们\n好\n世"));
        assert_eq!(bytes(&plugin, "a"), save("你们\r\n好\r\n世界\r\n"));
        call("file_write", json!({ "path": "a", "content": "再见\n" }));
        assert_eq!(bytes(&plugin, "a"), save("再见\r\n"));
    }
}

#[test]
fn text_that_does_not_decode_is_neither_guessed_at_nor_rewritten() {
    let plugin = TestPlugin::load();
    let mut write = json!({ "path": "a", "content": "ü" });
    // Windows-1252, UTF-8 that was cut short, and GBK. All three are valid GB18030.
    for content in [&b"M\xfcller"[..], &"M你好".as_bytes()[..5], b"M\xc4\xe3"] {
        plugin.write("a", content);
        let read = plugin.value("file_read", json!({ "path": "a" }));
        assert_mentions(read["content"].to_string(), "\u{fffd}");
        for answer in [
            read["warning"].to_string(),
            plugin.value("file_search", json!({ "pattern": "M" }))["warning"].to_string(),
            plugin.error("file_edit", edit("a", "M", "ü"), Code::ToolFailed),
            plugin.error("file_write", &write, Code::ToolFailed),
        ] {
            assert_mentions(answer, "as UTF-8: give its `encoding`");
        }
        assert_eq!(bytes(&plugin, "a"), content);
    }
    for (encoding, saved) in [("utf-8", "ü".as_bytes()), ("windows-1252", b"\xfc")] {
        write["encoding"] = json!(encoding);
        plugin.value("file_write", &write);
        assert_eq!(bytes(&plugin, "a"), saved);
    }
    write["content"] = json!("长");
    assert_mentions(plugin.error("file_write", &write, Code::ToolFailed), "lacks");
    plugin.error("file_read", json!({ "path": "a", "encoding": "morse" }), Code::InvalidArgs);

    // This character would be saved as FA 5C.
    plugin.write("a", b"M\xed\x40");
    let args = json!({ "path": "a", "oldText": "M", "newText": "", "encoding": "shift_jis" });
    assert_mentions(plugin.error("file_edit", args, Code::ToolFailed), "damage");
}

#[test]
fn an_edit_must_be_unambiguous_and_changes_nothing_else() {
    let plugin = TestPlugin::setup().set("maxFileBytes", 30).load();
    plugin.write("a", "one\r\ntwo\none\nzzz\r");
    for (old, cause) in [("one", "2 times"), ("zz", "2 times"), ("three", "not in")] {
        assert_mentions(plugin.error("file_edit", edit("a", old, ""), Code::ToolFailed), cause);
    }
    plugin.error("file_edit", edit("a", "two", &"2".repeat(20)), Code::LimitExceeded);
    assert_eq!(plugin.value("file_edit", edit("a", "two", "2"))["line"], 2);
    let all = json!({ "path": "a", "oldText": "one", "newText": "1", "replaceAll": true });
    assert_eq!(plugin.value("file_edit", all)["replacements"], 2);
    assert_eq!(bytes(&plugin, "a"), b"1\r\n2\n1\nzzz\r");
}

#[test]
fn listing_and_searching_honour_gitignore() {
    let plugin = TestPlugin::load();
    plugin.write(".gitignore", "target/\r\n*.log\r\n");
    for file in [".git/HEAD", "a.rs", "src/b.rs", "src/c.log", "target/d.rs"] {
        plugin.write(file, "Word(");
    }
    let list = |args| paths(&plugin.value("file_list", args)["entries"]).join(" ");
    assert_eq!(list(json!({})), ".gitignore a.rs src");
    assert_eq!(list(json!({ "path": "src" })), "src/b.rs");
    assert_eq!(list(json!({ "glob": "*.{rs,log}" })), "a.rs src/b.rs");
    assert_eq!(
        list(json!({ "glob": "*.rs", "includeIgnored": true })),
        "a.rs src/b.rs target/d.rs"
    );

    let search = |args| paths(&plugin.value("file_search", args)["matches"]).join(" ");
    assert_eq!(search(json!({ "pattern": "word", "ignoreCase": true })), "a.rs src/b.rs");
    assert_eq!(search(json!({ "pattern": "d(", "literal": true, "path": "a.rs" })), "a.rs");
    let unclosed = json!({ "pattern": "d(" });
    assert_mentions(plugin.error("file_search", unclosed, Code::InvalidArgs), "literal");
}

#[test]
fn the_nearest_ignore_file_decides_and_one_that_is_a_pipe_is_not_opened() {
    let plugin = TestPlugin::load();
    plugin.write(".gitignore", "*.log");
    plugin.write("a/.ignore", "!kept.log");
    plugin.write(".git/info/exclude", "own.log.gz");
    for file in ["a/kept.log", "a/other.log", "b/kept.log", "own.log.gz"] {
        plugin.write(file, "");
    }
    mkfifoat(CWD, plugin.workspace().join("b/.gitignore"), Mode::RWXU).unwrap();
    let listing = plugin.value("file_list", json!({ "glob": "*.log*" }));
    assert_eq!(paths(&listing["entries"]), ["a/kept.log"]);
}

#[test]
fn a_glob_can_drop_a_folder_and_start_with_a_dot() {
    let plugin = TestPlugin::load();
    ["src/a", "sub/src/b"].into_iter().for_each(|name| _ = plugin.write(name, ""));
    for (glob, expected) in [
        ("!src", "sub"),
        ("!src/", "sub"),
        ("!./src", "sub sub/src sub/src/b"),
        ("./sub/src/*", "sub/src/b"),
        ("src/", "src sub/src"),
    ] {
        let listing = plugin.value("file_list", json!({ "glob": glob }));
        assert_eq!(paths(&listing["entries"]).join(" "), expected, "{glob}");
    }
}

#[test]
fn a_path_that_ends_as_a_folders_never_becomes_a_file() {
    let plugin = TestPlugin::load();
    plugin.write("old/a", "");
    for path in ["logs/", "logs/."] {
        plugin.error("file_write", json!({ "path": path, "content": "" }), Code::ToolFailed);
        plugin.error("file_batch_rename", renames(&[("old/a", path)]), Code::ToolFailed);
    }
    plugin.value("file_batch_rename", renames(&[("old/", "logs/")]));
    assert_eq!(bytes(&plugin, "logs/a"), b"");
}

#[test]
fn listings_and_matches_are_bounded() {
    let plugin = TestPlugin::load();
    plugin.write("0", format!("{0}word{0}", "长".repeat(1000)));
    (1..=1000).for_each(|name| _ = plugin.write(name.to_string(), "word"));
    let listing = plugin.value("file_list", json!({}));
    assert_eq!((paths(&listing["entries"]).len(), &listing["truncated"]), (1000, &json!(true)));
    let found = plugin.value("file_search", json!({ "pattern": "word" }));
    assert_eq!((paths(&found["matches"]).len(), &found["truncated"]), (200, &json!(true)));
    let line = found["matches"][0]["text"].as_str().unwrap();
    assert!(line.len() < 410 && line.contains("word"), "{line}");
}

#[test]
fn a_batch_can_swap_and_move_and_a_dry_run_changes_nothing() {
    let plugin = TestPlugin::load();
    ["a", "b", "c"].into_iter().for_each(|name| _ = plugin.write(name, name));
    let mut batch = renames(&[("a", "b"), ("b", "a"), ("c", "新/c")]);
    batch["dryRun"] = json!(true);
    assert_eq!(plugin.value("file_batch_rename", &batch), batch);
    assert_eq!(["a", "b", "c"].map(|name| bytes(&plugin, name)), [b"a", b"b", b"c"]);
    batch["dryRun"] = json!(false);
    plugin.value("file_batch_rename", &batch);
    assert_eq!(["a", "b", "新/c"].map(|name| bytes(&plugin, name)), [b"b", b"a", b"c"]);
    assert_eq!(paths(&plugin.value("file_list", json!({}))["entries"]), ["a", "b", "新"]);
}

#[test]
fn a_batch_that_cannot_finish_moves_nothing() {
    let plugin = TestPlugin::load();
    ["a", "b", "c", "d/e"].into_iter().for_each(|name| _ = plugin.write(name, name));
    // Only the file system finds fault with this, after the first rename has been made.
    let overlong = format!("new/{}", "n".repeat(300));
    for (second, cause) in [
        (("b", "c"), "`c` already exists"),
        (("b", "./z"), "`z` is the new name of two"),
        (("a", "y"), "`a` is renamed twice"),
        (("x", "y"), "`x` does not exist"),
        (("d", "d/f"), "`d/f` is inside"),
        (("b", &overlong), "nothing was renamed"),
    ] {
        let batch = renames(&[("a", "z"), second]);
        assert_mentions(plugin.error("file_batch_rename", batch, Code::ToolFailed), cause);
        assert_eq!(["a", "b", "c"].map(|name| bytes(&plugin, name)), [b"a", b"b", b"c"]);
    }
}
