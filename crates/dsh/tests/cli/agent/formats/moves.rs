//! A session that goes on in another format than it began in.

use std::fs;

use serde_json::json;

use super::super::{ask, done, resume};
use super::{each_format, lab_in, switch};
use crate::harness::{Dsh, Format, Model, Reply, Run, assert_mentions, repository};

#[test]
fn a_session_moves_between_all_formats_whatever_its_calls_are_called() {
    use Format::{Anthropic, Chat, Responses};
    let long = "x".repeat(70);
    // The first two differ only in what Anthropic does not take, and the last two only at the end.
    let ids = [
        "functions.echo:0",
        "functions_echo_0",
        "call_0",
        &format!("{long}1"),
        &format!("{long}2"),
    ];
    let (dsh, model) = lab_in(Chat, &[]);
    let mut results = Vec::new();
    for (turn, format) in
        [Chat, Responses, Anthropic, Chat, Anthropic, Responses, Chat].into_iter().enumerate()
    {
        let mut reply = Reply::stream().think("Hm").seal(&format!("seal {turn}"));
        for id in ids {
            results.push(json!({ "n": results.len() }).to_string());
            reply = reply.invoke(id, "echo", results.last().unwrap());
        }
        model.then([reply.end("tool_calls"), done()]);
        switch(&dsh, &model, format, "name: first");
        if turn == 0 {
            ask(&dsh);
        } else {
            resume(&dsh, &[]).success();
        }
        assert_eq!((model.last().format(), model.last().results()), (format, results.clone()));
        assert_eq!(model.last().seals().last(), Some(&format!("seal {turn}")));
    }
}

#[test]
fn a_store_of_format_1_goes_on() {
    for (_, dsh, model) in each_format(&[done()]) {
        fs::create_dir_all(dsh.path("home/data/sessions")).unwrap();
        let store = rusqlite::Connection::open(dsh.path("home/data/sessions/sessions.db")).unwrap();
        store.execute_batch(include_str!("../../format-1/sessions.sql")).unwrap();
        resume(&dsh, &[]).success().says("done");
        let request = model.last();
        assert_eq!(request.tools(), ["echo", "run_code"]);
        assert_eq!(request.results(), [r#"{"n":1}"#, "2"]);
        assert!(request.outline().ends_with(&["assistant: One and".into(), "user: again".into()]));
    }
}

#[test]
fn a_session_of_the_first_release_goes_on() {
    for format in Format::ALL {
        let dsh = Dsh::new();
        let home = repository().join("crates/dsh/tests/frozen/home");
        Run::of(dsh.program("cp").arg("-r").arg(home).arg(".")).success();
        let model = Model::new([Reply::call("greet", json!({ "name": "Bo" })), done()]);
        let (url, api) =
            (format!("model.baseUrl={}", model.url()), format!("model.api={}", format.name()));
        dsh.run(["profile", "set", &url, &api, "model.name=first"]).success();
        resume(&dsh, &[]).success().says("done");
        let (request, results) = (model.last(), model.last().results());
        assert_eq!((request.format(), request.images().len(), results.len()), (format, 1, 3));
        for (result, name) in results.iter().zip(["小明", "Ada", "Bo"]) {
            assert_mentions(result, &format!("你好, {name}!"));
        }
    }
}
