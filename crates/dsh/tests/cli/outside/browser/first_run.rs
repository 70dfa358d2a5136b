use serde_json::json;

use super::Page;
use crate::harness::{Dsh, Model, Reply};
use crate::web::with_bundled;

const KEY: &str = "sk-0123456789abcdefghij";

impl Page {
    /// Presses Tab until the focus is on something with that name.
    #[track_caller]
    fn tab_to(&self, name: &str) {
        let focused = "document.activeElement.ariaLabel ?? document.activeElement.textContent";
        for _ in 0..30 {
            if self.evaluate(focused) == name {
                return;
            }
            self.press("Tab");
        }
        panic!("Tab does not reach {name}");
    }

    #[track_caller]
    fn enter(&self, name: &str) {
        self.tab_to(name);
        self.press("Enter");
    }
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn an_empty_home_comes_to_a_chat_with_a_tool_by_keyboard_alone() {
    let weather = Reply::call("get_weather", json!({ "city": "Paris" }));
    let read = Reply::call("file_read", json!({ "path": "note.txt" }));
    let checks = [Reply::error(401, &format!("{KEY}0 is wrong")), weather, Reply::text("Sunny.")];
    let model = Model::new(checks.into_iter().chain([read, Reply::text("It says hello.")]));
    let dsh = Dsh::new();
    dsh.write("note.txt", "hello");
    let page = Page::at(with_bundled(&dsh, "files"), json!({ "locale": "en-US" }));
    page.see("h1", "Two steps");
    page.audit("first-run");
    page.enter("Set up a model");

    page.see("h1", "Model");
    page.see("[aria-label=Address]", "");
    page.tab_to("API key");
    page.step(&["type", &format!("{KEY}0")]);
    page.tab_to("Address");
    page.step(&["type", &model.url()]);
    assert_eq!(page.value("Address"), model.url());
    page.press("Enter");
    page.see(".trouble", "The server has refused the key");
    page.press("Shift+Tab");
    page.press("Shift+Tab");
    page.step(&["type", KEY]);
    page.press("Enter");
    page.see(".rows", "Tool result");
    page.see(".rows", "contextTokens");
    page.audit("model");
    assert_eq!(page.value("API key"), "");
    assert!(!page.evaluate("document.body.innerHTML").as_str().unwrap().contains(KEY));

    page.enter("Add a plugin");
    page.see(".adding", "dsh-plugin-files");
    page.audit("add");
    page.enter("Add dsh-plugin-files");
    page.see(".review", "Write $WORKSPACE");
    page.audit("review");
    page.enter("Accept and add");
    page.see(".job", "6 tools");
    page.enter("Start chatting");

    page.has_focus(".composer textarea");
    page.step(&["type", "What does note.txt say?"]);
    page.press("Enter");
    page.see(".assistant", "It says hello.");
    assert_eq!(model.last().headers["authorization"], format!("Bearer {KEY}"));
}
