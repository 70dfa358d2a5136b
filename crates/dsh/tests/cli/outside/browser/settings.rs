//! Whatever is typed into a form is saved where it was meant, and nothing else is.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::Page;
use crate::harness::{Dsh, PROFILE, Plugin, assert_mentions};

fn lab() -> Plugin {
    let secret = json!({ "type": "string", "secret": true });
    Plugin::lab("lab").preset("greeting", "Hello").preset("name", "Ada").setting("token", secret)
}

#[track_caller]
fn configure(dsh: &Dsh, assignment: &str) {
    dsh.run(["plugin", "config", "lab", assignment]).success();
}

/// The settings that the plugin gets in a profile.
#[track_caller]
fn given(dsh: &Dsh, profile: &str) -> Value {
    dsh.run(["--json", "--profile", profile, "tool", "call", "context"]).value()["config"].take()
}

impl Page {
    #[track_caller]
    fn save(&self) {
        self.push("Save");
        self.see(".settings", "Saved.");
    }
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn each_profile_has_its_own_forms() {
    let dsh = Dsh::with(lab());
    dsh.run(["profile", "create", "other", "--from", "default"]).success();
    let page = Page::open(&dsh);
    page.go("tools/print");
    page.fill("text", "for default");
    page.go("plugins/lab");
    page.fill("greeting", "Hi");
    page.fill("token", "hunter2");

    page.switch_to("other");
    page.wait_for_value("greeting", "Hello");
    page.fill("name", "Bob");
    page.save();
    assert_eq!(given(&dsh, "other"), json!({ "greeting": "Hello", "name": "Bob" }));
    page.go("tools/print");
    assert_eq!(page.value("text"), "");

    page.switch_to("default");
    page.wait_for_value("text", "for default");
    page.go("plugins/lab");
    page.wait_for_value("greeting", "Hi");
    page.save();
    let expected = json!({ "greeting": "Hi", "name": "Ada", "token": "hunter2" });
    assert_eq!(given(&dsh, "default"), expected);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn one_member_of_a_secret_changes_unseen_and_the_others_stay() {
    let text = json!({ "type": "string" });
    let members = json!({ "user": text, "password": text });
    let peer = json!({ "host": text, "key": { "type": "string", "secret": true } });
    let peer = json!({ "type": "object", "properties": peer });
    let lab = Plugin::lab("lab")
        .setting("db", json!({ "type": "object", "properties": members, "secret": true }))
        .setting("keys", json!({ "type": "array", "items": text, "secret": true }))
        .setting("peers", json!({ "type": "array", "items": peer }))
        .setting("blob", json!({ "type": "json", "secret": true }));
    let dsh = Dsh::with(lab);
    configure(&dsh, r#"db={"user": "root", "password": "hunter2", "more": 1}"#);
    configure(&dsh, r#"keys=["one", "two", "three"]"#);
    configure(&dsh, r#"peers=[{"host": "a", "key": "of a"}, {"host": "b", "key": "of b"}]"#);
    let page = Page::open(&dsh);
    page.go("plugins/lab");
    for (label, typed) in [("db.password", "hunter3"), ("keys[2]", "3"), ("blob", r#"{"a": 1}"#)] {
        page.see(&format!("[aria-label='{label}'][type=password]"), "");
        page.fill(label, typed);
    }
    page.click("[aria-label=keys] > .item:first-child > button");
    page.click("[aria-label=peers] > .item:first-child > button");
    page.save();
    let expected = json!({
        "db": { "user": "root", "password": "hunter3", "more": 1 },
        "keys": ["two", "3"],
        "peers": [{ "host": "b", "key": "of b" }],
        "blob": { "a": 1 },
    });
    assert_eq!(given(&dsh, "default"), expected);
    assert_eq!([page.value("db.password"), page.value("keys[1]"), page.value("blob")], [""; 3]);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_setting_with_a_default_can_be_emptied_and_given_its_default_again() {
    let list = json!({ "type": "array", "items": { "type": "string" }, "default": ["a"] });
    let members = json!({ "url": { "type": "string" } });
    let object = json!({ "type": "object", "properties": members, "default": { "url": "b" } });
    let lab = Plugin::lab("lab").preset("greeting", "Hello").setting("hosts", list);
    let dsh = Dsh::with(lab.setting("proxy", object));
    let defaults = given(&dsh, "default");
    let page = Page::open(&dsh);
    page.go("plugins/lab");
    page.click(".item > button");
    page.fill("proxy.url", "");
    page.fill("greeting", "");
    page.push("Make it empty");
    page.save();
    assert_eq!(given(&dsh, "default"), json!({ "greeting": "", "hosts": [], "proxy": {} }));
    page.lose(".item");

    for key in ["greeting", "hosts", "proxy"] {
        page.click(&format!("[data-path={key}] > .caption > button:text('Use the default')"));
    }
    page.save();
    assert_eq!(given(&dsh, "default"), defaults);
    assert_eq!(page.value("hosts[0]"), "a");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn what_is_typed_during_a_save_stays_and_is_not_called_saved() {
    let dsh = Dsh::with(lab());
    let page = Page::open(&dsh);
    page.go("plugins/lab");
    page.fill("greeting", "Hi");
    page.fill("token", "hunter");
    let lock = dsh.lock_profile();
    page.push("Save");
    dsh.wait_for_a_save_to_wait();
    page.see(".settings", "Saving…");
    page.fill("greeting", "Hello");
    page.fill("token", "hunter2");
    page.fill("name", "B");
    drop(lock);
    page.see(".settings", "not saved yet");
    page.step(&["commit", "ob"]);
    page.save();
    let expected = json!({ "greeting": "Hello", "name": "Bob", "token": "hunter2" });
    assert_eq!(given(&dsh, "default"), expected);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn what_is_typed_outlasts_the_terminal_a_new_manifest_and_a_look_elsewhere() {
    let text = json!({ "type": "string" });
    let db = json!({ "type": "object", "properties": { "host": text, "user": text } });
    let lab = lab().setting("db", db).setting("extra", json!({ "type": "json" }));
    let dsh = Dsh::with(lab.clone());
    dsh.add(Plugin::prefixed("second")).success();
    let page = Page::open(&dsh);
    page.go("plugins/lab");
    page.fill("extra", "[1, ");
    page.fill("token", "hunter2");
    page.fill("db.user", "ro");
    configure(&dsh, "name=Bob");
    configure(&dsh, r#"db={"host": "far"}"#);
    page.wait_for_value("db.host", "far");
    dsh.create(lab.preset("late", "new"));
    page.wait_for_value("late", "new");
    page.step(&["commit", "ot"]);
    page.go("plugins/second");
    page.see("h1", "second");
    page.go("plugins/lab");
    assert_eq!(page.value("extra"), "[1, ");
    page.fill("extra", "");
    page.save();
    let config = given(&dsh, "default");
    assert_eq!(config["db"], json!({ "host": "far", "user": "root" }));
    assert_eq!([&config["name"], &config["token"]], ["Bob", "hunter2"]);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_menu_shows_what_is_true_once_its_choice_has_failed() {
    let dsh = Dsh::with(lab());
    dsh.run(["profile", "create", "other"]).success();
    let page = Page::open(&dsh);
    page.go("tools/echo");
    let profile = dsh.read(PROFILE);
    let lock = dsh.lock_profile();
    page.step(&["select", "[aria-label=Policy]", "Denied"]);
    page.see(".runner .title", "Saving…");
    dsh.write(PROFILE, "plugins: [");
    drop(lock);
    page.see(".banner", "profile.yml");
    assert_eq!(page.value("Policy"), "allow");

    dsh.write(PROFILE, profile);
    page.step(&["select", "[aria-label=Policy]", "Asks first"]);
    page.see(".links [aria-current]", "Asks first");
    page.lose(".banner");
    assert_mentions(&dsh.read(PROFILE), "echo: ask");
    page.web.server.signal(Signal::KILL);
    page.see(".offline", "");
    for (menu, choice, truth) in [("Policy", "Denied", "ask"), ("Profile", "other", "default")] {
        page.step(&["select", &format!("[aria-label={menu}]"), choice]);
        page.see(".banner", "not answering");
        assert_eq!(page.value(menu), truth);
        page.push("Dismiss");
    }
}
