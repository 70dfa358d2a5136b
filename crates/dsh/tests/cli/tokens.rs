//! Named tokens for `dsh mcp --http`.

use std::io::Read;

use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin, assert_mentions, deadline, handler, tool, wait_until};
use crate::mcp_http::{Client, NEWEST, Replica, text};

const TOKENS: &str = "home/profiles/default/tokens.yml";

/// Each of the plugins `a` and `b` offers one of everything, and its tool `_outer` calls `_inner`.
fn user() -> Dsh {
    let dsh = Dsh::new();
    for p in ["a", "b"] {
        let (name, words) = (format!("{p}-thing"), format!("\"words of {p}\""));
        let described = json!({ "name": name, "description": "A thing." });
        let handlers = [
            tool(&format!("{p}_inner"), "echo"),
            tool(&format!("{p}_outer"), format!("call {p}_inner {{}}")),
            tool(&format!("{p}_file"), "attach text/plain private"),
            handler("prompt", json!({ "name": name }), &words),
            handler("skill", described.clone(), &words),
            handler("command", described, format!("{{\"prompt\": {words}}}")),
            handler("resource", json!({ "name": name, "uri": format!("{p}://thing") }), &words),
        ];
        dsh.add(Plugin::handling(p, handlers)).success();
    }
    dsh
}

#[track_caller]
pub fn create(dsh: &Dsh, name: &str, globs: &[&str]) -> String {
    let options = globs.iter().flat_map(|glob| ["--tools", glob]);
    let made =
        dsh.run(["token", "create", name, "--json"].into_iter().chain(options)).success().json();
    assert_eq!(made["name"], name);
    made["token"].as_str().unwrap().into()
}

fn serve(dsh: &Dsh, mode: &str) -> Replica {
    Replica::start(dsh, "127.0.0.1:0", &["--tools", mode])
}

#[track_caller]
fn names(client: &Client, method: &str, member: &str) -> Vec<Value> {
    let list = client.request(method, json!({})).json()["result"][member].take();
    list.as_array().unwrap().iter().map(|it| it["name"].clone()).collect()
}

#[test]
fn a_token_is_shown_once_and_stored_as_a_hash() {
    let dsh = user();
    let token = dsh.run(["token", "create", "安@example.test", "--tools", "x_*"]);
    let token = token.success().warns("`--tools x_*` matches no tool").stdout.trim().to_owned();
    assert!(token.starts_with("dsh_") && !dsh.read(TOKENS).contains(&token[4..]));
    dsh.run(["token", "list"]).success().says("安@example.test").says("x_*").never_says(&token);
    dsh.run(["token", "create", "安@example.test"]).fails_with("already exists");
    dsh.run(["token", "create", "a b"]).exits(2);
    dsh.run(["token", "create", "a", "--tools", "Bash"]).exits(2);
    dsh.run(["token", "remove", "nobody"]).fails_with("there is no token `nobody`");
    dsh.run(["profile", "remove", "default"]).success();
    assert!(dsh.names("token").is_empty());
}

#[test]
fn a_holder_reaches_its_tools_and_what_their_plugins_offer_and_nothing_else() {
    let dsh = user();
    let (token, server) =
        (create(&dsh, "ann", &["a_o*", "load_skill", "b_typo"]), serve(&dsh, "native"));
    let ann = server.client.holding(&token);
    assert_eq!(names(&ann, "tools/list", "tools"), ["a_outer", "load_skill"]);
    assert_eq!(names(&ann, "prompts/list", "prompts"), ["a-thing"]);
    assert_eq!(names(&ann, "resources/list", "resources"), ["a-thing"]);
    assert_eq!(names(&server.client, "tools/list", "tools").len(), 7);
    assert_mentions(&ann.call("a_outer", json!({})), r#""ok":true"#);
    for tool in ["a_inner", "b_inner", "absent"] {
        assert_eq!(
            ann.call(tool, json!({})),
            format!("DENIED: the token `ann` is not for `{tool}`")
        );
    }
    assert_eq!(ann.call("b_typo", json!({})), "UNKNOWN_TOOL: there is no tool `b_typo`");

    let hello = json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": { "name": "x", "version": "1" } });
    for (p, is_reached) in [("a", true), ("b", false)] {
        let name = format!("{p}-thing");
        for (method, params) in [
            ("initialize", hello.clone()),
            ("prompts/get", json!({ "name": name })),
            ("resources/read", json!({ "uri": format!("{p}://thing") })),
            ("tools/call", json!({ "name": "load_skill", "arguments": { "name": name } })),
        ] {
            let words = format!("words of {p}");
            assert_eq!(
                ann.request(method, params.clone()).text().contains(&words),
                is_reached,
                "{method}"
            );
            assert_mentions(&server.client.request(method, params).text(), &words);
        }
    }
    for told in [
        ann.list().text(),
        ann.request("initialize", hello).text(),
        ann.call("load_skill", json!({ "name": "?" })),
    ] {
        assert!(told.contains("a-thing") && !told.contains("b-thing"), "{told}");
    }
    server.stop().success().warns(r#""caller":"ann""#);
    let rows = dsh.logged("--caller ann --tool a_*", "tool outcome token");
    assert_eq!(rows, ["a_inner OK ann", "a_outer OK ann", "a_inner DENIED ann"]);
}

#[test]
fn search_and_programs_reach_no_further() {
    let dsh = user();
    let token = create(&dsh, "ann", &["a_inner"]);
    let (search, code) = (serve(&dsh, "search"), serve(&dsh, "both"));
    assert_mentions(&search.client.call("find_tools", json!({ "query": "inner" })), "b_inner");
    let (finder, coder) = (search.client.holding(&token), code.client.holding(&token));
    for told in [finder.call("find_tools", json!({ "query": "b inner" })), coder.list().text()] {
        assert!(told.contains("a_inner") && !told.contains("b_inner"), "{told}");
    }
    for (tool, outcome) in [("a_inner", "\"n\":1"), ("b_inner", "b_inner")] {
        let forwarded = finder.call("call_tool", json!({ "name": tool, "arguments": { "n": 1 } }));
        let program = json!({ "code": format!("return await tools.{tool}({{ n: 1 }})") });
        for answer in
            [forwarded, coder.call("run_code", program), coder.call(tool, json!({ "n": 1 }))]
        {
            assert_mentions(&answer, outcome);
        }
    }
    assert!(dsh.handled("b", "ran").is_empty());
}

#[test]
fn an_attachment_is_its_holders_alone() {
    let dsh = user();
    dsh.add(Plugin::bundled("files")).success();
    let (tokens, server) = (["ann", "bo"].map(|name| create(&dsh, name, &[])), serve(&dsh, "both"));
    let clients = [
        server.client.holding(&tokens[0]),
        server.client.holding(&tokens[1]),
        server.client.clone(),
    ];
    let make = json!({ "code": "return (await tools.a_file({})).attachments[0].path" });
    let paths = clients.each_ref().map(|client| client.call("run_code", make.clone()));
    for (index, path) in paths.iter().enumerate() {
        let (folder, name) = path.rsplit_once('/').unwrap();
        let joined = format!(
            "return await tools.file_read({{ path: '{}' + '{}' }})",
            &path[..path.len() - 9],
            &path[path.len() - 9..]
        );
        let escaped = format!("{folder}/./\\u00{:x}{}", name.as_bytes()[0], &name[1..]);
        let raw = format!(
            r#"{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{{"name":"file_read","arguments":{{"path":"{escaped}"}}}}}}"#
        );
        let ann = &clients[0];
        for answer in [
            ann.call("file_read", json!({ "path": path })),
            ann.call("run_code", json!({ "code": joined })),
            text(&ann.post(&raw)),
        ] {
            assert_mentions(
                &answer,
                if index == 0 { "private" } else { "another caller's attachment" },
            );
        }
    }
}

#[test]
fn a_running_server_follows_the_tokens_and_a_damaged_file_lets_no_holder_in() {
    let dsh = user();
    let server = serve(&dsh, "native");
    let [ann, bo] = ["ann", "bo"].map(|name| server.client.holding(&create(&dsh, name, &[])));
    let session = ann.with("Mcp-Session-Id", "dsh-0-1");
    let mut stream = session.send("GET /mcp", 0, "");
    stream.set_read_timeout(Some(deadline())).unwrap();
    stream.read_exact(&mut [0; 12]).unwrap();
    // A session is its token's own.
    crate::harness::Response::read(bo.with("Mcp-Session-Id", "dsh-0-1").send("DELETE /mcp", 0, ""))
        .is(204);
    session.list().is(200);

    dsh.run(["token", "remove", "ann"]).success();
    stream.read_to_end(&mut Vec::new()).unwrap();
    ann.list().refuses(401, "token");
    bo.list().is(200);
    dsh.edit(TOKENS, "tools:", "tool:");
    bo.list().refuses(401, "token");
    server.process.wait_for("every named token is refused");
    server.client.list().is(200);

    dsh.write(TOKENS, include_str!("format-1/tokens.yml"));
    assert_eq!(names(&server.client.holding("dsh_frozen"), "tools/list", "tools").len(), 3);
    let hash = dsh.read(TOKENS).split("sha256: ").nth(1).unwrap()[..64].to_owned();
    server.client.holding(&hash).list().refuses(401, "token");
}

#[test]
fn an_approval_is_for_its_caller_and_for_one_call_on_any_replica() {
    let dsh = user();
    dsh.run(["tool", "ask", "a_inner"]).success();
    let [ann, bo] = ["ann", "bo"].map(|name| create(&dsh, name, &[]));
    let replicas = [(); 2].map(|()| serve(&dsh, "native"));
    let approved =
        |client: Client| client.approved(json!({ "name": "a_inner", "arguments": { "n": 1 } }));
    let answer = |client: Client, call: &Value| text(&client.call_in(NEWEST, call.clone()));
    let [first, second] = replicas.each_ref().map(|it| &it.client);
    let call = approved(first.holding(&ann));
    for other in [second.holding(&bo), second.clone()] {
        assert_mentions(&answer(other, &call), "was for another call");
    }
    assert_eq!(answer(second.holding(&ann), &call), r#"{"n":1}"#);
    for replica in [first, second] {
        assert_mentions(&answer(replica.holding(&ann), &call), "has been used already");
    }

    let call = approved(first.clone());
    std::thread::scope(|scope| {
        for replica in [first, second].repeat(4) {
            scope.spawn(|| answer(replica.clone(), &call));
        }
    });
    assert_eq!(dsh.handled("a", "ran").len(), 2);
    let expected = ["ASKED null", "DENIED null", "DENIED null", "OK ann"];
    wait_until("the rows", || {
        let mut rows = dsh.logged("--caller ann", "outcome approvedBy");
        rows.sort();
        rows == expected
    });
}

#[test]
fn a_log_entry_that_may_be_about_anothers_call_reaches_no_holder() {
    let dsh = crate::bridge::talkative("older", "");
    let server = serve(&dsh, "native");
    let [ann, bo] = ["ann", "bo"].map(|name| {
        server.client.holding(&create(&dsh, name, &[])).with("Mcp-Session-Id", "dsh-0-1")
    });
    let hears_logs = |client: &Client| {
        let answer = client.request("tools/call", json!({ "name": "log" })).text();
        assert_mentions(&answer, "logged");
        answer.contains("notifications/message")
    };
    assert_eq!([&ann, &bo, &ann].map(hears_logs), [true, false, false]);
}
