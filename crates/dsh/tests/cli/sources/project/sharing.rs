//! From one person's profile to a colleague's.

use rustix::process::Signal;

use super::*;
use crate::harness::{Kind, wait_until};

#[test]
fn a_colleague_gets_every_kind_of_plugin_as_it_was_pinned() {
    let (ann, registry) = (Dsh::new(), Server::start());
    use_registry(&ann, &registry);
    publish_js(&registry, &["1.0.0"]);
    git::commit(&ann, lab("far", 1).folder("repo/far"));
    vendor(&ann, "packed", 1);
    let url = registry.serve("/web.tgz", Answer::Whole(pack(&ann, lab("web", 1))));
    ann.create(Plugin::prefixed_of(Kind::Python, "py").folder("app/py"));
    ann.write("app/server.mjs", include_str!("../../../fixtures/js/server.mjs"));
    let far = format!("git+file://{} --path far", ann.path("repo").display());
    for source in
        [&far, &format!("vendor/packed.tgz {url} npm:js ./py"), "--mcp s -- node server.mjs"]
    {
        app(&ann, &format!("plugin add {source}")).success();
    }
    for line in ["tool deny 'far_*'", "tool allow far_version", "profile set limits.callMs=9000"] {
        app(&ann, line).success();
    }
    app(&ann, "init").success().says("6 plugins").warns("far needs").warns("outside the project");
    let own = ann.path("app").display().to_string();
    assert!(!(ann.read(FILE) + &ann.read(LOCK)).contains(&own), "{}", ann.read(FILE));

    git::commit(&ann, lab("far", 2).folder("repo/far"));
    publish_js(&registry, &["1.0.0", "1.1.0"]);
    let bo = clone_of(&ann);
    use_registry(&bo, &registry);
    fs::remove_dir_all(ann.path("app")).unwrap();
    let files = (bo.read(FILE), bo.read(LOCK));
    app(&bo, "sync --locked --yes").success().says("6 plugins");
    for plugin in ["far", "packed", "web", "py"] {
        assert_eq!(answer(&bo, &format!("{plugin}_version")), 1);
    }
    assert_eq!(answer(&bo, "js_version"), "1.0.0");
    assert_eq!(answer(&bo, "read_env name=HOME"), json!(bo.path("user")));
    app(&bo, "--json tool call far_crash {}").error("DENIED");
    assert_mentions(&text(profile_file(&bo)), "callMs: 9000");
    assert_eq!((bo.read(FILE), bo.read(LOCK)), files);

    // With no program on PATH, nothing could be fetched.
    let again = Run::of(command_in(&bo, "app/py", "sync --locked").env("PATH", ""));
    again.success().says("is up to date").never_says("Fetching");
    assert!(bo.names("plugin").is_empty());

    fs::remove_dir_all(bo.path(STORE)).unwrap();
    app(&bo, "plugin update js --locked").success();
    app(&bo, "sync").success().never_says("asks for");
    assert_eq!([answer(&bo, "js_version"), answer(&bo, "far_version")], [json!("1.0.0"), json!(1)]);
    assert_eq!((bo.read(FILE), bo.read(LOCK)), files);
}

#[test]
fn a_secret_is_named_never_written_and_missed_by_name() {
    let ann = Dsh::new();
    let string = json!({ "type": "string" });
    let plugin = lab("lab", 1).setting("口令", json!({ "type": "string", "secret": true }));
    let plugin = plugin
        .setting("apiKey", string.clone())
        .setting("db", string.clone())
        .setting("dsn", string.clone());
    ann.create(plugin.setting("hint", string).folder("app/lab"));
    let settings = "--set 口令=hunter1 --set apiKey=hunter2 --set db=pg://me:hunter3@db/x --set hint=plain --set 'dsn=host=x;Password=hunter7'";
    app(&ann, &format!("plugin add ./lab {settings}")).success();
    app(&ann, "init").success().warns("$LAB_APIKEY");
    let server = "--mcp s --env GITHUB_TOKEN=hunter4 -- node server.mjs --api-key hunter5";
    ann.write("app/server.mjs", include_str!("../../../fixtures/js/server.mjs"));
    app(&ann, &format!("plugin add {server}")).success();
    app(&ann, "plugin config lab 'apiKey={env: \"OWN_KEY:-hunter6\"}'").success();
    let written = ann.read(FILE);
    assert!(!written.contains("hunter") && written.contains("hint: plain"), "{written}");
    assert_eq!(answer(&ann, "read_env name=GITHUB_TOKEN"), "hunter4");

    let bo = clone_of(&ann);
    let missing = app(&bo, "sync --yes --json").success().json()["missing"].take();
    let names = Vec::from_iter(missing.as_array().unwrap().iter().map(|it| it["variable"].clone()));
    let expected = [
        "LAB_53E34EE4_SECRET",
        "LAB_DB_SECRET",
        "LAB_DSN_SECRET",
        "OWN_KEY",
        "GITHUB_TOKEN",
        "S_API_KEY",
    ];
    assert_eq!(names, expected);
    app(&bo, "plugin config s GITHUB_TOKEN=mine api-key=mine").success();
    assert_eq!(bo.read(FILE), written);
    bo.edit(FILE, "- name: s\n", "- name: s\n  start: eager\n");
    app(&bo, "sync --yes").success().warns("lab reads $OWN_KEY").never_says("$GITHUB_TOKEN");
    assert_eq!(answer(&bo, "read_env name=GITHUB_TOKEN"), "mine");
}

#[test]
fn what_only_a_packages_schema_marks_as_secret_is_not_written_either() {
    let dsh = Dsh::new();
    let source =
        "export const Config = { '~standard': { validate: (value) => ({ value }) }, type: 'object',
            dict: { hook: { type: 'string', meta: { role: 'secret' } } }, meta: {} };
        export function apply() {}";
    dsh.create(Plugin::package("pkg", source).folder("app/pkg"));
    app(&dsh, "plugin add ./pkg --set hook=hunter1").success();
    for line in ["init", "plugin config pkg hook=hunter2"] {
        app(&dsh, line).success();
        assert_mentions(&dsh.read(FILE), "env: PKG_HOOK_SECRET");
    }
}

#[test]
fn a_source_with_a_password_is_not_written() {
    let (dsh, server) = (author(), Server::start());
    let url = server.serve("/web.tgz", Answer::Whole(pack(&dsh, lab("web", 1))));
    let line = format!("plugin add {}", url.replace("://", "://me:hunter@"));
    changes_nothing(&dsh, &line, "has a password or a token in its URL");
}

#[test]
fn a_lock_that_is_out_of_date_or_a_hash_that_differs_changes_nothing() {
    let ann = author();
    for name in ["a", "b"] {
        vendor(&ann, name, 1);
    }
    app(&ann, "plugin add vendor/a.tgz").success();
    let (bo, lock) = (clone_of(&ann), ann.read(LOCK));
    bo.write(FILE, ann.read(FILE) + "- name: b\n  source: ./vendor/b.tgz\n");
    changes_nothing(&bo, "sync --locked --yes", "no pin for this source of b");
    bo.write(FILE, "plugins:\n");
    changes_nothing(&bo, "sync --locked --yes", "its pin of a is not needed");
    pull(&ann, &bo);
    fs::remove_file(bo.path(LOCK)).unwrap();
    changes_nothing(&bo, "sync --locked --yes", "it does not exist");
    app(&bo, "sync --yes").success();
    assert_eq!(bo.read(LOCK), lock);

    vendor(&ann, "a", 2);
    for user in [&clone_of(&ann), &ann] {
        for line in ["sync --locked --yes", "sync --yes"] {
            refusal(user, line, "is pinned to sha256:").warns("delete its entry");
        }
    }
    app(&ann, "plugin update").success();
    pull(&ann, &bo);
    app(&bo, "sync --locked --yes").success().says("- at sha256:").says("+ at sha256:");
    assert_eq!((answer(&bo, "a_version"), stored_versions(&bo)), (json!(2), 1));

    let installed = app(&bo, "plugin info a --json").json()["source"].take();
    let manifest = Path::new(installed.as_str().unwrap()).join("cordis.yml");
    bo.write(&manifest, text(&manifest) + "\n");
    changes_nothing(&bo, "sync --locked", "the installed files of a differ");
}

#[test]
fn a_sync_that_fails_or_is_killed_leaves_all_as_it_was() {
    let (dsh, server) = (author(), Server::start());
    vendor(&dsh, "a", 1);
    let url = server.serve("/b.tgz", Answer::Whole(pack(&dsh, lab("b", 1))));
    let start = dsh.read(FILE) + "- {name: a, source: ./vendor/a.tgz}\n";
    let broken = "export function apply() { throw new Error('no good'); }";
    dsh.create(Plugin::script("b", "index.mjs", broken).folder("app/broken"));
    for (row, cause) in [
        (format!("{{name: b, source: '{url}x.tgz'}}"), "404"),
        (format!("{{name: c, source: '{url}'}}"), "holds a plugin named b"),
        ("{name: b, source: ./broken}".into(), "no good"),
        ("{name: b, source: absent}".into(), "absent"),
    ] {
        dsh.write(FILE, format!("{start}- {row}\n"));
        changes_nothing(&dsh, "sync --yes", cause);
    }

    let slow = "import { existsSync } from 'node:fs';
        export async function apply() {
            console.log('loading');
            while (!existsSync('../go')) await new Promise((go) => setTimeout(go, 5));
        }";
    dsh.create(Plugin::script("b", "index.mjs", slow).folder("app/slow"));
    dsh.write(FILE, format!("{start}- {{name: b, source: ./slow}}\n"));
    let before = (dsh.read(LOCK), text(profile_file(&dsh)));
    let sync = Running::start(&mut command_in(&dsh, "app", "sync --yes"));
    sync.wait_for("loading");
    sync.signal(Signal::KILL);
    drop(sync.finish());
    assert_eq!((dsh.read(LOCK), text(profile_file(&dsh))), before);
    dsh.write("go", "");
    app(&dsh, "sync --yes").success();
    assert_eq!(answer(&dsh, "a_version"), 1);
}

#[test]
fn cleaning_the_store_spares_a_project_and_a_running_host_follows_a_sync() {
    let dsh = author();
    vendor(&dsh, "a", 1);
    plugin(&dsh, "add app/vendor/a.tgz").success();
    let mcp = crate::harness::Mcp::start(&mut command_in(&dsh, ".", "mcp --workspace app"));
    assert_eq!(mcp.call("lab_version", json!({})).value(), 1);
    dsh.write(FILE, dsh.read(FILE) + "- {name: a, source: ./vendor/a.tgz}\n");
    app(&dsh, "sync --yes").success();
    plugin(&dsh, "remove a").success();
    wait_until("the new tool", || mcp.tools().contains(&"a_version".into()));
    assert_eq!(answer(&dsh, "a_version"), 1);
}

#[test]
fn a_value_given_in_place_of_a_variable_stays_local_and_outlasts_another_branch() {
    let dsh = Dsh::new();
    let source = "export const apply = (ctx, config) => void ctx.tools.register({ name: 'dsn', execute: () => config.dsn });";
    dsh.write("app/db.mjs", source);
    let file = "plugins:\n- {name: db, source: db.mjs, config: {dsn: {env: DB}}}\n";
    dsh.write(FILE, file);
    let advice = app(&dsh, "sync --yes").success().stderr.clone();
    assert_mentions(&advice, "`dsh plugin config db dsn=VALUE`");
    app(&dsh, "plugin config db dsn=hunter").success();
    assert_eq!(dsh.read(FILE), file);
    for branch in ["plugins:\n", "policy: {a: ask}\n", file] {
        dsh.write(FILE, branch);
        app(&dsh, "sync --yes").success().never_says("hunter");
    }
    assert_eq!(answer(&dsh, "dsn"), "hunter");

    fs::remove_file(dsh.path(FILE)).unwrap();
    app(&dsh, "init").success().warns("none of these is a secret: `dsn` of db");
    assert_eq!(answer(&dsh, "dsn"), "hunter");
}

#[test]
fn what_a_clone_would_not_get_alike_is_warned_of() {
    let dsh = author();
    dsh.write("user/notes/a", "");
    let package = json!({ "dependencies": { "dep": "1" } }).to_string();
    let plugin = Plugin::script("js", "index.mjs", "export function apply() {}");
    let plugin = plugin.file("node_modules/dep/package.json", r#"{"version":"1.0.0"}"#);
    dsh.create(plugin.file("package.json", package).folder("app/js"));
    app(&dsh, "plugin add ./js").success().warns("nothing pins the packages that js needs");
    dsh.write("app/js/package-lock.json", "{}");
    app(&dsh, "plugin add ./js --read '~/notes'").success().never_says("warning");
    app(&dsh, "plugin add ./js --read ../user/notes")
        .success()
        .warns("user/notes, which is outside");
}
