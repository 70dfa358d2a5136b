//! DeepSeek Harness's packages in the store, from a registry that the test starts.

use super::npm::{online, publish_as};
use super::*;

const MODULES: &str = "home/data/store/harness-0.1.0-rc.8/node_modules/@deepseek-ai";

/// Enough of cordis to be imported, and to show that it has been.
const CORDIS: &str = "throw new Error('the shared cordis has run')";

fn needing(service: &str, name: &str) -> Plugin {
    Plugin::package(name, format!("export const inject = ['{service}'], apply = () => {{}};"))
}

fn version_of(dsh: &Dsh, name: &str) -> Value {
    let json: Value =
        serde_json::from_str(&dsh.read(format!("{MODULES}/{name}/package.json"))).unwrap();
    json["version"].clone()
}

fn registry() -> Server {
    let registry = Server::start();
    let publish = |name: &str, versions: &[&str], fields: Value| {
        let source = file("package/index.js", CORDIS);
        publish_as(&registry, &format!("@deepseek-ai/{name}"), versions, fields, source);
    };
    let script = json!({ "postinstall": "touch $HOME/ran" });
    publish("cordis", &["4.0.1", "4.0.9"], json!({ "scripts": script }));
    publish("cordis-plugin-timer", &["1.1.3"], json!({}));
    publish("dsh-fs", &["0.1.0-rc.8", "0.1.5"], json!({}));
    let peers = json!({ "@deepseek-ai/dsh-fs": "^0.1.0-rc.8", "@deepseek-ai/cordis": "^4" });
    publish("dsh-fs-local", &["0.1.0-rc.8", "0.1.5"], json!({ "peerDependencies": peers }));
    registry
}

#[test]
fn only_what_is_needed_is_installed_once_at_its_pin_and_without_scripts() {
    let (dsh, registry) = (Dsh::new(), registry());
    let add = |service, name| {
        let run = online(&dsh, &registry, &format!("add {}", dsh.create(needing(service, name))));
        run.fails_with("the shared cordis has run");
        run
    };
    add("timer", "a").warns("cordis-plugin-timer");
    assert!(!dsh.path(MODULES).join("dsh-fs-local").exists());
    add("fs", "b").warns("0.1.0-rc.8: @deepseek-ai/dsh-fs-local\n");
    add("fs", "c").never_says("Installing");
    let versions = ["cordis", "dsh-fs", "dsh-fs-local"].map(|name| version_of(&dsh, name));
    assert_eq!(versions, ["4.0.1", "0.1.0-rc.8", "0.1.0-rc.8"]);
    assert!(!dsh.path("user/ran").exists() && !dsh.path("b/node_modules").exists());
}

#[test]
fn offline_the_error_says_what_is_missing_and_nothing_is_added() {
    let dsh = Dsh::new();
    let run = plugin(&dsh, &format!("add {}", dsh.create(needing("fs", "a"))));
    run.fails_with(
        "cannot install DeepSeek Harness's @deepseek-ai/cordis, @deepseek-ai/dsh-fs-local",
    );
    assert!(dsh.names("plugin").is_empty());
}

#[test]
fn update_installs_what_a_plugin_has_come_to_lack() {
    let (dsh, registry) = (Dsh::with(needing("tools", "a")), registry());
    dsh.edit("a/index.js", "tools", "timer");
    online(&dsh, &registry, "update a --locked").success();
    assert_eq!(version_of(&dsh, "cordis-plugin-timer"), "1.1.3");
}
