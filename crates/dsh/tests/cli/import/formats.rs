//! Each client's file, as people save it. Nothing here is started.

use super::*;

/// What would come of `text` in `file`, with the scratch folder as `@`.
#[track_caller]
fn read(dsh: &Dsh, file: &str, text: impl AsRef<[u8]>) -> Vec<Value> {
    dsh.write(file, text);
    let mut command = dsh.command(["plugin", "import", file, "--dry-run", "--json"]);
    let printed = Run::of(command.env("HOME", dsh.path("user"))).json()["servers"].to_string();
    assert!(!dsh.path("home/profiles").exists());
    serde_json::from_str(&printed.replace(dsh.path("").to_str().unwrap(), "@")).unwrap()
}

#[test]
fn vs_codes_files_have_comments_variables_and_a_file_of_variables() {
    let dsh = Dsh::new();
    dsh.write("app/.env", "\u{feff}# mine\r\nexport MODE = fast # why\r\nHOST='a$b'\r\nPORT=1\r\n");
    let servers = r#"{ "a": { /* 注释 */
        "command": "${userHome}${/}a", "cwd": "sub", "dev": { "watch": "*" },
        "args": ["${workspaceFolder}/x", "${workspaceFolderBasename}", "${env:A}", 3000,],
        "envFile": "${workspaceFolder}/.env", "env": { "PORT": 2, "GONE": null }, // last
    }, }"#;
    let expected = json!({
        "command": "@user/a",
        "args": ["@app/x", "app", "${config:A}", "3000"],
        "cwd": "@app/sub",
        "env": { "MODE": "fast", "HOST": "a$b", "PORT": "2" },
    });
    for (file, text) in [
        ("mcp.json", format!("\u{feff}{{ \"servers\": {servers} }}").replace('\n', "\r\n")),
        (
            "settings.json",
            format!("// mine\n{{ \"a\": 1, \"mcp\": {{ \"servers\": {servers} }} }}"),
        ),
    ] {
        let rows = read(&dsh, &format!("app/.vscode/{file}"), text);
        assert_eq!((&rows[0]["mcp"], &rows[0]["ignored"]), (&expected, &json!(["dev"])));
    }
}

#[test]
fn claude_codes_own_file_has_a_list_for_each_project() {
    let (dsh, run) = (Dsh::new(), |name: &str| json!({ "command": name }));
    let whole = json!({
        "history": "cut in HALF",
        "mcpServers": { "all": run("a") },
        "projects": {
            "/one": { "mcpServers": { "db": run("b"), "git": run("c") } },
            "/two": { "mcpServers": { "db": run("d"), "git": run("c") }, "disabledMcpServers": ["db"] },
            "/none": {},
        },
    });
    let rows = read(&dsh, "user/.claude.json", whole.to_string().replace("HALF", "\\ud83d"));
    let seen = rows.iter().map(|row| json!([row["plugin"], row["status"], row["mcp"]["cwd"]]));
    let expected = json!([
        ["all", "untried", "$PWD"],
        ["db", "untried", "/one"],
        ["git", "untried", "$PWD"],
        ["db-2", "disabled", "/two"],
    ]);
    assert_eq!(Value::from_iter(seen), expected);
}

#[test]
fn codexs_file_names_variables_by_keys_of_its_own() {
    let text = "\u{feff}model = 'a'\r\n[mcp_servers.\"far away\"]\r\nurl = 'http://127.0.0.1:1/?key=hunter'\r\n\
        bearer_token_env_var = 'T'\r\nhttp_headers = { X-Region = 'eu' }\r\n\
        env_http_headers = { X-Id = 'ID' }\r\nenabled = false\r\nrequired = true\r\n\
        [mcp_servers.near]\r\ncommand = 'a'\r\nargs = ['${B}']\r\nenabled_tools = []\r\n";
    let rows = read(&Dsh::new(), "user/.codex/config.toml", text);
    let headers =
        json!({ "X-Region": "eu", "X-Id": "${config:ID}", "Authorization": "Bearer ${config:T}" });
    let url = "http://127.0.0.1:1/?key=${config:key}";
    assert_eq!(rows[0]["mcp"], json!({ "url": url, "headers": headers }));
    assert_eq!(
        (&rows[0]["status"], &rows[0]["ignored"]),
        (&json!("disabled"), &json!(["required"]))
    );
    assert_eq!(
        (&rows[1]["mcp"]["args"], &rows[1]["mcp"]["except"]),
        (&json!(["${B}"]), &json!(["*"]))
    );
}

#[test]
fn only_a_plain_use_of_npx_or_uvx_is_installed() {
    let cases = [
        ("npx -y @a/b@1 x", json!(["npm:@a/b@1", ["x"]])),
        ("cmd /c npx.cmd --package=a -y b x", json!(["npm:a", ["x"]])),
        ("uvx a[b]@1.2 -x", json!(["pypi:a[b]==1.2", ["-x"]])),
        ("uvx --from a>=1 b", json!(["pypi:a>=1", null])),
        ("uvx --with b a", json!([null, ["--with", "b", "a"]])),
        ("uvx --from git+file:///a b", json!([null, ["--from", "git+file:///a", "b"]])),
        ("npx github:a/b", json!([null, ["github:a/b"]])),
        ("npx local", json!([null, ["local"]])),
    ];
    let entry = |(line, _): &(&str, _)| {
        let (command, args) = line.split_once(' ').unwrap();
        (line.to_string(), json!({ "command": command, "args": Vec::from_iter(args.split(' ')) }))
    };
    let dsh = user(Value::from_iter(cases.iter().map(entry)));
    dsh.write("node_modules/.bin/local", "");
    let rows = import(&dsh, &["--dry-run", "--json", "--install"]).success().json();
    for (index, (line, expected)) in cases.iter().enumerate() {
        let row = &rows["servers"][index];
        assert_eq!(json!([row["package"], row["mcp"]["args"]]), *expected, "{line}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let dsh = Dsh::new();
    for (text, cause) in [
        ("{\n\"mcpServers\": {\n\"a\": ]", "line 3"),
        ("", "lists no MCP servers"),
        (r#"{"mcpServers": [{"command": "a"}]}"#, "not a map of servers"),
        (r#"{"mcpServers": {"a": {"command": "a", "args": "hunter"}}}"#, "`args` must be a list"),
        (r#"{"servers": {"a": {"command": "${command:pick}"}}}"#, "cannot fill in `${command:"),
        (r#"{"servers": {"a": {"command": "a", "envFile": "gone"}}}"#, "cannot read"),
        (r#"{"servers": {"a": {"url": "ws://127.0.0.1:1"}}}"#, "must start with https://"),
    ] {
        dsh.write(FILE, text);
        import(&dsh, &["--dry-run"]).fails_with(cause).never_says("hunter");
    }
}
