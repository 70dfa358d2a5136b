//! The READMEs and `docs/guides`, followed to the letter. Those that need npm are in `outside`.

pub mod page;
pub mod reader;

use std::fs;

use serde_json::json;

use crate::harness::{Model, Reply, Request, assert_mentions, repository};
use reader::Reader;

/// The READMEs' only commands that are not run here, since they build dsh and run these tests.
const SET_UP: [&str; 2] = [
    "cargo run -- tool call query_current_time --plugin plugins/first-tool\ncargo test --workspace\n",
    "mkdir -p ~/.local && tar -xf \"$(.ci/release)\" --strip-components=1 -C ~/.local\n",
];

#[test]
fn each_guide_is_followed_by_a_test() {
    let tests = [include_str!("mod.rs"), include_str!("../outside/guides.rs")].concat();
    for guide in fs::read_dir(repository().join("docs/guides")).unwrap() {
        let path = guide.unwrap().path();
        assert_mentions(&tests, &format!(".follow({:?})", path.file_stem().unwrap()));
    }
}

#[test]
fn the_readmes() {
    for readme in ["README.md", "README.zh.md"] {
        let (set_up, tour): (Vec<_>, _) =
            page::blocks(readme).into_iter().partition(|block| block.language == "sh");
        assert_eq!(Vec::from_iter(set_up.iter().map(|block| &block.text)), SET_UP);
        let mut reader = Reader::new();
        reader.follow_blocks(tour);
        reader.dsh.run(["plugin", "check", "--strict", "you/tools.py"]).success();
    }
}

#[test]
fn write_a_tool() {
    Reader::new().follow("write-a-tool");
}

#[test]
fn make_a_model_call_it() {
    let model = Model::answering(|request| {
        let last = request.messages().last().unwrap();
        match last["content"].as_str().unwrap() {
            _ if last["role"] == "tool" => Reply::text("There you are."),
            _ if request.tools() == ["get_weather"] => Reply::stream()
                .invoke("call", "get_weather", r#"{"city": "Paris"}"#)
                .end("tool_calls"),
            "How many kettles do we have?" => {
                Reply::call("count_stock", json!({ "item": "kettle" }))
            }
            _ => Reply::text("I know none."),
        }
    });
    Reader::with_model(&model).follow("make-a-model-call-it");
    let results = Vec::from_iter(model.requests().iter().flat_map(Request::results));
    assert_eq!(results.last().unwrap(), "12");
}

#[test]
fn guard_calls() {
    Reader::with_bundled("guard").follow("guard-calls");
}
