//! The bundled plugins in a whole host. Each has tests of its own in its folder.

mod project;

use serde_json::json;

use crate::harness::{Dsh, Mcp, Model, Plugin, Reply, Run, Site, assert_mentions, repository};

const ONE_PIXEL: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

#[test]
fn one_tools_image_is_the_next_ones_input_in_a_program_and_in_a_turn() {
    let dsh = Dsh::with(Plugin::bundled("image"));
    dsh.write("dot.gif", ONE_PIXEL);
    dsh.write(
        "chain.ts",
        "const large = await tools.image_resize({ path: 'dot.gif', width: 8 });
        const path = large.attachments[0].path;
        return { path, png: await tools.image_convert({ path, format: 'png' }) }",
    );
    let chain = dsh.run(["code", "chain.ts", "--json"]).value();
    assert_eq!((&chain["png"]["format"], &chain["png"]["height"]), (&json!("png"), &json!(8)));

    // The same image gets the same path, so the mock can know it beforehand.
    let path = chain["path"].as_str().unwrap();
    std::fs::remove_file(path).unwrap();
    let model = Model::new([
        Reply::call("image_resize", json!({ "path": "dot.gif", "width": 8 })),
        Reply::call("image_convert", json!({ "path": path, "format": "png" })),
        Reply::text("done"),
    ]);
    let report = dsh.run(["run", "go", "--json", "--base-url", &model.url()]).success().json();
    assert_mentions(&model.requests()[1].results()[0], path);
    assert_eq!(report["calls"][1]["outcome"]["value"], chain["png"]);
    assert_mentions(model.last().images().last().unwrap(), "data:image/png;base64,");
}

#[test]
fn the_file_tools_name_a_grant_and_then_use_it() {
    let dsh = Dsh::with(Plugin::bundled("files"));
    dsh.write("project/file", "");
    dsh.write("my notes/a", "noted");
    let call = |tool, args: &[&str]| {
        dsh.run(
            [&["--workspace", "project", "tool", "call", tool, "path=../my notes/a"], args]
                .concat(),
        )
    };
    dsh.follow(&call("file_read", &[]).fails_with("DENIED").stderr).success();
    call("file_read", &[]).success().says("noted");
    dsh.follow(&call("file_write", &["content=new"]).fails_with("--write").stderr).success();
    call("file_write", &["content=new"]).success();
    assert_eq!(dsh.read("my notes/a"), "new");
    let at_the_top = dsh.call("file_write", json!({ "path": "/new", "content": "" }));
    assert!(!at_the_top.error("DENIED").contains("--write"));
}

#[test]
fn none_of_them_reaches_the_home_folder_that_a_server_was_started_in() {
    let dsh = Dsh::new();
    dsh.write("user/.ssh/key", "secret");
    dsh.write("user/dot.gif", ONE_PIXEL);
    for name in ["files", "shell", "image"] {
        dsh.add(Plugin::bundled(name)).success();
    }
    let mut server = dsh.command(["mcp"]);
    let mcp = Mcp::start(server.current_dir(dsh.path("user")).env("HOME", dsh.path("user")));
    for (tool, args) in [
        ("file_read", json!({ "path": ".ssh/key" })),
        ("file_list", json!({})),
        ("file_write", json!({ "path": "new", "content": "" })),
        ("image_inspect", json!({ "path": "dot.gif" })),
    ] {
        assert_mentions(&mcp.call(tool, args).error("DENIED"), "`--workspace DIR`");
    }
    let result = mcp.call("shell_run", json!({ "command": "cat .ssh/key" })).value();
    assert_eq!(result["stdout"], "");
    assert_mentions(result["sandbox"].as_str().unwrap(), "`--workspace DIR`");
}

#[test]
fn the_http_tool_can_be_held_to_a_list() {
    let (dsh, listed, other) = (Dsh::with(Plugin::bundled("http")), Site::start(), Site::start());
    dsh.run(["plugin", "revoke", "dsh-plugin-http", "--network"]).success();
    let address = listed.address.to_string();
    dsh.run(["plugin", "grant", "dsh-plugin-http", "--network", &address, "--network", "api.test"])
        .success();
    let mut server = dsh.command(["mcp"]);
    let mcp = Mcp::start(server.env("HTTP_PROXY", other.url()).env("NO_PROXY", ""));
    let fetch = |url: &str| mcp.call("http_fetch", json!({ "url": url }));
    assert_eq!(fetch(&listed.url()).value()["text"], "hello");
    assert_mentions(
        &fetch(&other.url()).error("TOOL_FAILED"),
        &format!("--network {}", other.address),
    );
    assert_mentions(&fetch("http://more.test/").error("TOOL_FAILED"), "--network more.test");
    assert_eq!(other.asked(), [""; 0]);
    assert_eq!(fetch("http://api.test/").value()["text"], "hello");
    assert_mentions(&other.asked()[0], "get http://api.test/ ");
}

#[test]
fn the_guard_holds_a_model_to_its_rules_and_keeps_numbers_exact() {
    let dsh = Dsh::with(Plugin::bundled("files"));
    dsh.add(Plugin::bundled("guard")).success();
    dsh.add(Plugin::defining("mirror", [json!({ "name": "mirror", "description": "" })])).success();
    let rules = json!([
        { "deny": "file_*", "paths": ".env" },
        { "ask": "file_read", "paths": "diary", "reason": "It is private" },
    ]);
    let settings = [format!("rules={rules}"), r#"secrets=["hunter2"]"#.into()];
    dsh.run(["plugin", "config", "dsh-plugin-guard", &settings[0], &settings[1]]).success();
    let paths = ["./a/../.env", "diary", "notes"];
    for file in [".env", "diary", "notes"] {
        dsh.write(file, format!("{file} says hunter2"));
    }
    let reads = Reply::calls(paths.map(|path| ("file_read", json!({ "path": path }))));
    let model = Model::new([reads, Reply::text("done")]);
    dsh.run(["run", "go", "--base-url", &model.url()]).success().never_says("hunter2");
    let results = model.last().results();
    assert_mentions(&results[0], "rule 1: `path` leads to `.env`");
    assert_mentions(&results[1], "It is private");
    assert_mentions(&results[2], "notes says [masked]");

    let args = r#"{"n":123456789012345678901234567890.10,"it":"hunter\u0032"}"#;
    let mirrored = dsh.run(["tool", "call", "mirror", args, "--json"]);
    mirrored.success().says("123456789012345678901234567890.10").says("[masked]");
}

#[test]
fn where_they_are_not_installed_none_of_their_names_is_sought_on_npm() {
    let dsh = Dsh::new();
    let folders = std::fs::read_dir(repository().join("plugins")).unwrap().flatten();
    // The archive has the native ones.
    for folder in folders.filter(|it| it.path().join("Cargo.toml").exists()) {
        let name = folder.file_name().into_string().unwrap();
        for word in [format!("dsh-plugin-{name}"), name] {
            let mut add = dsh.command(["plugin", "add", &word]);
            // Without npm, even a fault here reaches no registry.
            Run::of(add.env("PATH", ""))
                .fails_with("is a bundled plugin")
                .says(&format!("npm:{word}"));
        }
    }
}
