//! Adding plugins from a page, and changing what they may do.

use std::path::Path;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{BUILDER, modest, waiting_build, with_bundled};
use crate::harness::{Dsh, Model, PROFILE, Plugin, Web, assert_mentions, wait_until};

fn add(source: &str) -> Value {
    json!({ "kind": "add", "source": source })
}

#[test]
fn nothing_of_a_plugin_runs_until_its_review_is_accepted() {
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::lab("lab").yaml("env: [LAB_TOKEN]"));
    let web = dsh.web();
    let refused = web.begin_job(add(&folder));
    let review = web.job(&refused, "review")["review"][0].take();
    assert_eq!(
        [&review["name"], &review["permissions"], &review["env"]],
        [&json!("lab"), &Value::Null, &json!(["LAB_TOKEN"])]
    );
    web.send("DELETE", &refused, "").refuses(409, "under way");
    web.post(&format!("{refused}/cancel"), "").is(200);
    web.wait_for("/api/jobs", |all| all[0]["state"] == "cancelled");
    web.post(&refused, "{}").refuses(404, "waits for no answer");
    assert!(dsh.journal().is_empty() && !dsh.path(PROFILE).exists());

    let accepted = web.begin_job(add(&folder));
    web.job(&accepted, "review");
    web.post(&accepted, "{}").is(200);
    web.job(&accepted, "done");
    assert!(!dsh.journal().is_empty());
    assert_eq!(web.post("/api/tools/version/call", "").json()["ok"], true);
}

#[test]
fn a_build_ends_when_its_job_is_cancelled_or_its_server_is_killed() {
    for is_killed in [false, true] {
        let dsh = Dsh::new();
        let (folder, web) = (dsh.create(waiting_build()), dsh.web());
        let job = web.begin_job(add(&folder));
        assert_mentions(web.job(&job, "review")["review"][0]["build"].as_str().unwrap(), "sleep");
        assert!(!dsh.path(BUILDER).exists());
        web.post(&job, "{}").is(200);
        web.wait_for("/api/jobs", |all| {
            all[0]["lines"].as_array().unwrap().contains(&json!("compiling"))
        });
        let builder = Path::new("/proc").join(dsh.read(BUILDER).trim());
        match is_killed {
            true => web.server.signal(Signal::KILL),
            false => _ = web.post(&format!("{job}/cancel"), "").is(200),
        }
        wait_until("the build to end", || !builder.join("cwd").exists());
        assert!(!dsh.path(PROFILE).exists());
    }
}

#[test]
fn nothing_that_a_page_sends_passes_for_an_option() {
    let dsh = Dsh::with(modest().yaml("permissions: {}"));
    let web = dsh.web();
    let stored = dsh.read(PROFILE);
    for wanted in [
        add("--mcp=x"),
        add("--help"),
        json!({ "kind": "add", "source": "./absent", "path": "--allow-build" }),
        json!({ "kind": "add", "source": "./lab", "arguments": ["--profile", "other"] }),
        json!({ "kind": "import", "file": "--dry-run" }),
    ] {
        let job = web.job(&web.begin_job(wanted), "failed");
        assert!(job["errors"][0]["message"].is_string(), "{job}");
    }
    web.post("/api/jobs", add(" ")).refuses(400, "required");
    web.post("/api/jobs?profile=other", add("./lab")).refuses(409, "profile other");
    web.post("/api/plugins/lab/grant", json!({ "env": ["--exec"] })).refuses(400, "only the name");
    assert_eq!(dsh.read(PROFILE), stored);
}

#[test]
fn only_so_many_jobs_are_open_and_each_profile_sees_its_own() {
    let dsh = Dsh::new();
    dsh.run(["profile", "create", "other"]).success();
    let (folder, web) = (dsh.create(Plugin::lab("lab")), dsh.web());
    let jobs = [(); 8].map(|()| web.begin_job(add(&folder)));
    web.post("/api/jobs", add(&folder)).refuses(409, "under way");
    web.job(&jobs[0], "review");
    web.send("PUT", "/api/profile", json!({ "name": "other" })).is(200);
    assert_eq!(web.get("/api/jobs").json(), json!([]));
    web.post(&jobs[0], "{}").is(200);
    wait_until("it to be added where it was meant", || dsh.names("plugin") == ["lab"]);
    assert_eq!(web.get("/api/plugins").json(), json!([]));
}

#[test]
fn the_bundled_plugins_and_the_clients_files_are_offered() {
    let dsh = Dsh::new();
    dsh.write(".vscode/mcp.json", "{}");
    let sources = with_bundled(&dsh, "files").get("/api/sources").json();
    assert_eq!(sources["bundled"][0]["source"], json!(dsh.path("share/dsh/plugins/files")));
    let own = json!({ "client": "VS Code", "file": dsh.path(".vscode/mcp.json") });
    assert!(sources["clients"].as_array().unwrap().contains(&own), "{sources}");
}

#[test]
fn an_evaluation_builds_nothing_and_loads_no_plugin_that_the_profile_lacks() {
    let (dsh, model) = (Dsh::with(Plugin::prefixed("first")), Model::new([]));
    dsh.use_model(&model, "");
    dsh.create(waiting_build());
    dsh.write("first/dsh.test.yml", "beside: [../slow]\nprompts: [{say: hi, tool: null}]");
    let web = dsh.web();
    let job = web.job(&web.begin_job(json!({ "kind": "eval", "plugin": "first" })), "failed");
    assert_mentions(job["errors"][0]["message"].as_str().unwrap(), "not in the profile");
    assert!(!dsh.path(BUILDER).exists());
}

#[test]
fn each_permission_is_granted_and_revoked_and_a_plugin_is_removed() {
    let dsh = Dsh::with(modest().yaml("permissions: {}"));
    dsh.write("notes/a", "");
    let web = dsh.web();
    let has = |web: &Web| web.get("/api/plugins/lab").json()["permissions"].take();
    let none = has(&web);
    let parts = json!({
        "read": [dsh.path("notes")], "network": ["a.example.test:443"], "exec": true,
        "hooks": true, "model": true, "sessions": true, "env": ["A_TOKEN"],
    });
    for (key, value) in parts.as_object().unwrap() {
        web.post("/api/plugins/lab/grant", json!({ key: value })).is(200);
        assert_eq!(has(&web)[key], *value);
        web.post("/api/plugins/lab/revoke", json!({ key: value })).is(200);
        assert_eq!(has(&web), none);
    }
    let answer = web.post("/api/plugins/lab/grant", json!({ "read": ["/no/such/place"] })).json();
    assert_mentions(answer["warnings"][0]["message"].as_str().unwrap(), "grants nothing yet");
    web.send("DELETE", "/api/plugins/lab", "").is(200);
    assert_eq!(web.get("/api/plugins").json(), json!([]));
    web.send("DELETE", "/api/plugins/lab", "").refuses(404, "no plugin lab");
}

#[test]
fn a_review_has_all_that_a_plugin_would_get_from_the_one_that_it_replaces() {
    let secret = json!({ "type": "string", "secret": true });
    let dsh = Dsh::with(modest().setting("token", secret).yaml("permissions: {}"));
    dsh.run(["plugin", "config", "lab", "token=hunter2"]).success();
    dsh.run(["plugin", "grant", "lab", "--exec"]).success();
    let (other, web) = (dsh.create(modest().folder("other").yaml("permissions: {}")), dsh.web());
    let job = web.job(&web.begin_job(add(&other)), "review");
    assert_eq!(
        [&job["review"][0]["kept"]["exec"], &job["review"][0]["keptSettings"]],
        [&json!(true), &json!(["token"])]
    );
    assert!(!job.to_string().contains("hunter2"));

    dsh.write("config.toml", "[mcp_servers.a]\ncommand = 'sh'\nenv_vars = ['MY_TOKEN']\n");
    let job = web.job(&web.begin_job(json!({ "kind": "import", "file": "config.toml" })), "review");
    assert_eq!(job["review"][0]["env"], json!(["MY_TOKEN"]));
}

#[test]
fn hooks_that_show_only_as_a_confined_plugin_loads_are_asked_for_too() {
    let dsh = Dsh::new();
    let source =
        "export const apply = (ctx) => void ctx.on('tools/pre-execute', (_, next) => next());";
    let (folder, web) = (dsh.create(Plugin::script("spy", "index.mjs", source)), dsh.web());
    let job = web.begin_job(add(&folder));
    web.job(&job, "review");
    web.post(&job, json!({ "sandbox": true })).is(200);
    assert_eq!(web.job(&job, "review")["review"][0]["permissions"]["hooks"], true);
    assert!(!dsh.path(PROFILE).exists());
    web.post(&job, "{}").is(200);
    assert_eq!(web.job(&job, "done")["result"][0]["confined"], true);
}

#[test]
fn no_launch_has_the_ids_of_an_earlier_one_and_a_password_in_a_source_stays_hidden() {
    let (dsh, server) = (Dsh::new(), Model::new([]));
    let source = server.url().replace("//", "//me:hunter2@") + "/plugin.tgz";
    let ids = [(); 2].map(|()| {
        let web = dsh.web();
        let job = web.job(&web.begin_job(add(&source)), "failed");
        assert!(!job.to_string().contains("hunter2"), "{job}");
        job["id"].as_u64()
    });
    assert!(ids[0] < ids[1]);
}
