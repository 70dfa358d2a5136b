//! What holds for every view.

use serde_json::json;

use super::{Page, user_with};
use crate::harness::{Dsh, Plugin, Reply};

#[test]
#[ignore = "needs Chromium: run .ci/outside"]
fn hostile_text_stays_text_in_every_view() {
    let markup = "<img src=x onerror=alert(1)><script>alert(2)</script>";
    let parameters = json!({ markup: { "type": "string", "description": markup } });
    let tool = json!({ "name": "mirror", "description": markup, "parameters": parameters });
    let plugin = Plugin::defining("hostile", [tool]).yaml(&format!("description: '{markup}'"));
    let (dsh, model) = user_with(plugin, [Reply::call("mirror", json!({ markup: markup }))]);
    let answer = format!("{markup} [run](javascript:alert(3)) ![far]({}/far.png)", model.url());
    model.then([Reply::stream().think(markup).say(&answer).end("stop")]);

    let page = Page::open(&dsh);
    page.say(markup);
    page.see(".assistant .markdown", markup);
    page.click(".reasoning summary");
    page.click(".call summary");
    for place in [".bubble", ".session", ".reasoning", ".call .value"] {
        page.see(place, markup);
    }
    page.push("Open in Tools");
    page.push("Run");
    for place in [".links", ".description", ".field label", ".field .help", ".result"] {
        page.see(place, markup);
    }
    page.go("plugins/hostile");
    page.see(".description", markup);
    let active = "document.querySelectorAll('main :is(img, script, [href^=javascript])').length";
    assert_eq!(page.evaluate(active), 0);
}

#[test]
#[ignore = "needs Chromium: run .ci/outside"]
fn without_the_cookie_the_page_asks_for_the_link() {
    let dsh = Dsh::new();
    let mut web = dsh.web();
    web.link += "0";
    let page = Page::open_with(&dsh, web, json!({ "locale": "en-US" }));
    page.see("h2", "Open the link that dsh printed");
}

#[test]
#[ignore = "needs Chromium: run .ci/outside"]
fn a_narrow_window_reaches_every_view_and_another_profile() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["profile", "create", "empty"]).success();
    let options = json!({ "locale": "en-US", "viewport": { "width": 360, "height": 640 } });
    let page = Page::open_with(&dsh, dsh.web(), options);
    page.push("Tools");
    page.click("[href='#/tools/sleep']");
    page.see("h1", "sleep");
    for (view, landmark) in [("chat", ".composer"), ("plugins/lab", "dl"), ("tools/echo", ".raw")] {
        page.go(view);
        page.see(landmark, "");
        assert_eq!(page.evaluate("document.documentElement.scrollWidth"), 360, "{view}");
    }
    page.go("plugins");
    page.step(&["select", "[aria-label=Profile]", "empty"]);
    page.see("h2", "This profile has no plugins yet");
}
