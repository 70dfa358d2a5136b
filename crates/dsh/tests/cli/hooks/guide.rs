//! The examples of `docs/extensions.md`. That in Rust is built in `outside`.

use super::*;
use crate::guides::page::blocks;
use crate::harness::assert_mentions;

pub fn example(language: &str) -> String {
    let mut blocks = blocks("docs/extensions.md").into_iter();
    blocks.find(|block| block.language == language).unwrap().text
}

#[track_caller]
pub fn assert_works_as_the_guide_says(dsh: &Dsh, folder: &str) {
    dsh.add(Plugin::first_tool()).success();
    dsh.run(["plugin", "add", folder]).success().says(": 1 hook, 1 skill, 1 command");
    dsh.run(["plugin", "check", "--strict", folder]).success();
    let add = |a: u32| dsh.call("math_add_calc", json!({ "a": a, "b": 1 }));
    assert_mentions(&add(5000).error("DENIED"), "that needs an accountant");
    assert_eq!(add(5).value()["result"], 6);
    let skill = dsh.call("load_skill", json!({ "name": "release" })).value();
    assert_eq!(skill, "Run the tests, update the version, and tag the commit.");

    let model = with_model(dsh, [done()]);
    let mut chat = dsh.spawn(["chat"]);
    chat.send("/explain monads\n");
    chat.finish().success();
    assert_eq!(model.last().messages()[1]["content"], "Explain in plain words: monads");
}

#[test]
fn the_example_in_typescript_works() {
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::script("house", "index.ts", example("ts")));
    assert_works_as_the_guide_says(&dsh, &folder);
}
