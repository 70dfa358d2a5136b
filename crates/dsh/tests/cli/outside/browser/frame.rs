//! What holds for every view.

use serde_json::json;

use super::{Page, user_with};
use crate::harness::{Dsh, PROFILE, Plugin, Reply};

#[test]
#[ignore = "needs a browser: run .ci/outside"]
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
    for place in [".links", ".description", ".caption", ".field .help", ".result"] {
        page.see(place, markup);
    }
    page.go("plugins/hostile");
    page.see(".description", markup);
    let active = "document.querySelectorAll('main :is(img, script, [href^=javascript])').length";
    assert_eq!(page.evaluate(active), 0);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn without_the_cookie_the_page_waits_for_the_link_to_be_opened() {
    let dsh = Dsh::new();
    let mut web = dsh.web();
    let link = web.link.clone();
    web.link += "0";
    let page = Page::at(web, json!({ "locale": "en-US" }));
    page.see("h1", "Open the link that dsh printed");
    page.audit("locked");
    page.step(&["openElsewhere", &link]);
    page.see("nav", "Tools");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_narrow_window_reaches_every_view_and_another_profile() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["profile", "create", "empty"]).success();
    let options = json!({ "locale": "en-US", "viewport": { "width": 360, "height": 640 } });
    let page = Page::at(dsh.web(), options);
    page.push("Tools");
    page.click("[href='#/tools/sleep']");
    page.see("h1", "sleep");
    page.has_focus(".tools .page");
    page.push("Tools");
    page.press("Tab");
    page.press("Escape");
    page.has_focus(".drawer-bar button");
    page.press("Enter");
    page.audit("drawer");
    for (view, landmark) in [("chat", ".composer"), ("plugins/lab", "dl"), ("tools/echo", ".raw")] {
        page.go(view);
        page.see(landmark, "");
        assert_eq!(page.evaluate("document.documentElement.scrollWidth"), 360, "{view}");
    }
    page.go("plugins");
    page.step(&["select", "[aria-label=Profile]", "empty"]);
    page.see("h1", "Add a plugin");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn the_header_follows_the_terminal_and_tells_of_a_profile_that_is_damaged_or_gone() {
    let (dsh, _model) = user_with(Plugin::lab("lab"), []);
    let page = Page::open(&dsh);
    page.see("header .model", "mock");
    dsh.run(["profile", "set", "model.name=larger"]).success();
    page.see("header .model", "larger");
    dsh.run(["profile", "create", "other"]).success();
    page.see("[aria-label=Profile]", "other");

    let profile = dsh.read(PROFILE);
    dsh.write(PROFILE, "plugins: [");
    page.see(".banner", "This profile cannot be read");
    page.audit("damaged");
    dsh.write(PROFILE, profile);
    page.lose(".banner");
    page.switch_to("other");
    dsh.run(["profile", "remove", "other"]).success();
    page.see(".banner", "there is no profile `other`");
    page.switch_to("default");
    page.lose(".banner");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn an_arrow_key_in_a_menu_changes_nothing_until_enter() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["profile", "create", "other"]).success();
    let page = Page::open(&dsh);
    let served = || page.web.get("/api/status").json()["profile"].take();
    page.see(".runner", "");
    for (menu, truth) in [("Policy", "allow"), ("Profile", "default")] {
        page.evaluate(&format!("document.querySelector('[aria-label={menu}]').focus()"));
        page.press("ArrowDown");
        page.see("[role=status]", "Enter to choose");
        page.press("Escape");
        assert_eq!(page.value(menu), truth);
    }
    assert!(served() == "default" && !dsh.read(PROFILE).contains("policy"));
    page.press("ArrowDown");
    page.press("Enter");
    page.see("h1", "This profile has no");
    assert_eq!(served(), "other");
    page.has_focus("[aria-label=Profile]");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn any_address_shows_something_and_each_profile_has_its_own_log() {
    let dsh = Dsh::with(Plugin::prefixed("first"));
    let second = dsh.create(Plugin::script("second", "index.ts", "export function apply() {}"));
    dsh.run(["--profile", "other", "plugin", "add", &second]).success();
    dsh.write("second/index.ts", "export function (");
    let page = Page::open(&dsh);
    page.go("tools/100%");
    page.see("h1", "no tool 100%");
    page.go("plugins");
    page.see(".log", "first");
    page.switch_to("other");
    page.see(".log", "second");
    page.lose(".line:has(a:text-is('first'))");
    page.go("plugins/second");
    page.see(".labels", "TypeScript");
    page.see(".trouble", "The plugin does not load");
}
