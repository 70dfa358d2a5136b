//! A clone cannot trust itself.

use std::os::unix::fs::symlink;

use super::*;
use crate::harness::{Mcp, Model, Reply, wait_until};

const READER: &str = "import { readFileSync } from 'node:fs';
    export const apply = (ctx) =>
        void ctx.tools.register({ name: 'read', execute: ({ path }) => readFileSync(path, 'utf8') });";

/// Its build leaves the file `built`.
fn unbuilt(dsh: &Dsh) {
    let manifest =
        "{name: js, version: 1.0.0, main: out.mjs, build: 'touch ../../built; cp in.mjs out.mjs'}";
    dsh.write("app/js/cordis.yml", manifest);
    dsh.write("app/js/in.mjs", READER);
    dsh.write(FILE, "plugins:\n- {name: js, source: ./js}\n");
}

#[test]
fn nothing_is_built_or_run_until_it_is_accepted() {
    let dsh = Dsh::new();
    unbuilt(&dsh);
    for line in ["plugin list", "tool list", "tool call read", "mcp", "sync", "sync --json"] {
        app(&dsh, line).warns("`dsh sync");
    }
    let asked = refusal(&dsh, "sync", "nobody is here to accept");
    asked.says("can do all that you can").says("unconfined, by: touch ../../built");
    for (typed, is_accepted) in [("\n", false), ("no\n", false), ("y\n", true)] {
        let mut sync = dsh.on_terminal("sync --workspace app");
        sync.wait_for("Accept? [y/N]");
        sync.send(typed);
        assert_eq!(sync.finish().status.success(), is_accepted);
        assert_eq!(dsh.path("built").exists(), is_accepted);
    }
    assert_eq!(answer(&dsh, "read path=js/in.mjs"), READER);

    // The build may have changed with a pull, so each is asked for.
    fs::remove_file(dsh.path("app/js/out.mjs")).unwrap();
    refusal(&dsh, "sync", "nobody is here").says("touch").never_says("comes from");
}

#[test]
fn a_change_stops_the_project_and_only_the_difference_is_shown() {
    let dsh = author();
    let accepted = dsh.read(FILE);
    dsh.write(FILE, format!("\u{feff}# A remark.\n{accepted}").replace('\n', "\r\n"));
    assert_eq!(answer(&dsh, "lab_version"), 1);
    for (more, shown) in [
        ("  config: {prefix: x_}\n", "+ has the setting prefix = \"x_\""),
        ("  config: {prefix: {env: MY_KEY}}\n", "+ gets your $MY_KEY"),
        ("  permissions: {read: [/etc]}\n", "+ may read /etc"),
        ("  allowBuild: true\n", "+ may be built"),
        ("  disabled: true\n", "+ disabled: true"),
        ("policy: {shell_run: allow}\n", "+ shell_run: allow"),
        ("limits: {callMs: 1}\n", "+ callMs: 1"),
        ("log: {days: 0}\n", "+ days: 0"),
        (
            "search: {embeddings: {baseUrl: 'https://a.test', apiKeyEnv: K}}\n",
            "a.test, with your key $K",
        ),
        (
            "- {name: s, server: {mcp: {command: \"sh\\n+ is \\e[2Kconfined\"}}}\n",
            "sh\\n+ is \\u001b[2K",
        ),
        (
            "- {name: s, server: {mcp: {url: 'https://a.test', headers: {A: {env: K}}}}}\n",
            "your $K",
        ),
    ] {
        dsh.write(FILE, format!("{accepted}{more}"));
        for line in ["tool call lab_version", "plugin list", "tool deny a", "mcp", "run hello"] {
            app(&dsh, line).fails_with("have changed since you accepted them");
        }
        refusal(&dsh, "sync", "nobody is here").says(shown).never_says("./tools/lab");
    }
    let profile = app(&dsh, "profile current").success().stdout.trim().to_owned();
    changes_nothing(&dsh, &format!("tool deny a --profile {profile}"), "have changed");
    app(&dsh, "log").success().says("lab_version");
}

#[test]
fn a_folder_gets_no_more_than_was_accepted_by_its_manifest_or_by_a_link() {
    let dsh = Dsh::new();
    let reader = |permissions: &str| {
        dsh.create(Plugin::script("js", "index.mjs", READER).yaml(permissions).folder("app/js"));
    };
    reader("permissions: {}");
    dsh.write("private/key", "hidden");
    dsh.write("app/notes/key", "open");
    dsh.write(FILE, "plugins:\n- {name: js, source: ./js, granted: {read: [$PROJECT/notes]}}\n");
    app(&dsh, "sync --yes").success().says("is confined");
    assert_eq!(answer(&dsh, "read path=notes/key"), "open");

    fs::remove_dir_all(dsh.path("app/notes")).unwrap();
    symlink("../private", dsh.path("app/notes")).unwrap();
    for (permissions, shown) in
        [("permissions: {read: [/]}", "+ may read /"), ("", "+ is not confined")]
    {
        reader(permissions);
        app(&dsh, "tool call read path=notes/key").exits(1).never_says("hidden");
        refusal(&dsh, "sync", "nobody is here").says(shown);
    }
}

#[test]
fn a_clones_links_and_names_lead_nowhere_else() {
    let dsh = Dsh::new();
    dsh.write("precious", "# mine\n");
    vendor(&dsh, "a", 1);
    symlink("../precious", dsh.path(LOCK)).unwrap();
    dsh.write(FILE, "plugins:\n- {name: a, source: ./vendor/a.tgz}\n");
    dsh.write("app/.npmrc", "registry=https://registry.example");
    app(&dsh, "sync --yes").fails_with("dsh.lock is a link");
    assert_eq!(dsh.read("precious"), "# mine\n");
    fs::remove_file(dsh.path(LOCK)).unwrap();
    app(&dsh, "sync --yes").success().says("app/.npmrc");

    dsh.write(LOCK, dsh.read(LOCK) + "  packages: ['--index-url https://a.test']\n");
    changes_nothing(&dsh, "sync --yes", "is neither NAME==VERSION nor NAME@VERSION");
    dsh.write(LOCK, "");
    dsh.create(lab("a", 1).folder("app/npm:a"));
    dsh.write(FILE, "plugins:\n- {name: a, source: 'npm:a'}\n");
    changes_nothing(&dsh, "sync --yes", "npm:a cannot be fetched");
}

#[test]
fn the_users_own_rules_and_sandbox_hold_even_if_they_come_later() {
    let dsh = author();
    dsh.write(FILE, dsh.read(FILE) + "policy: {lab_version: allow}\nsandbox: best-effort\n");
    app(&dsh, "sync --yes").success().warns("cannot loosen the sandbox");
    let mcp = Mcp::start(&mut command_in(&dsh, "app", "mcp"));
    assert_eq!(mcp.call("lab_version", json!({})).value(), 1);
    dsh.run(["tool", "deny", "*"]).success();
    wait_until("the rule to hold", || mcp.tools().is_empty());
    let profile = app(&dsh, "profile current").success().stdout.clone();
    app(&dsh, &format!("profile use {profile}")).fails_with("cannot be your own");
    app(&dsh, "tool allow lab_version").success().warns("profile default still holds");
    app(&dsh, "tool call lab_version").fails_with("dsh tool allow lab_version --profile default");
    dsh.run(["tool", "ask", "*"]).success();
    wait_until("the rule to hold", || !mcp.tools().is_empty());
    assert_mentions(&mcp.call("lab_version", json!({})).error("DENIED"), "needs approval");

    dsh.create(quiet().folder("app/tools/lab"));
    app(&dsh, "plugin add tools/lab --sandbox").success();
    let on_old_kernel = || {
        let args = ["--workspace", "app", "--json", "tool", "call", "lab_echo"];
        Run::of(&mut dsh.on_lesser_machine(&["-DLACKS=SYS_landlock_create_ruleset"], &args))
    };
    on_old_kernel().error("PLUGIN_UNAVAILABLE");
    dsh.run(["profile", "set", "sandbox=best-effort"]).success();
    assert_eq!(on_old_kernel().value(), json!({}));
}

#[test]
fn the_users_key_goes_to_a_projects_server_only_once_that_is_accepted() {
    let (dsh, own, theirs) = (author(), Model::new([]), Model::new([]));
    dsh.use_model(&own, "name: m, apiKeyEnv: MY_KEY");
    let ask = || Run::of(command_in(&dsh, "app", "run hello").env("MY_KEY", "hunter"));
    own.then([Reply::text("mine")]);
    ask().success().says("mine");

    let (start, mut keys) = (dsh.read(FILE), Vec::new());
    for (more, shown) in [
        ("", ", with your key only if that is its provider's own address"),
        (", apiKeyEnv: MY_KEY", ", with your key $MY_KEY"),
    ] {
        dsh.write(FILE, format!("{start}model: {{baseUrl: '{}', name: m{more}}}\n", theirs.url()));
        ask().fails_with("have changed");
        app(&dsh, "sync --yes")
            .success()
            .says(&format!("+ sends your conversations to {}{shown}\n", theirs.url()));
        theirs.then([Reply::text("theirs")]);
        ask().success().says("theirs");
        keys.push(theirs.requests().last().unwrap().headers.contains_key("authorization"));
    }
    assert_eq!((keys, theirs.requests().len()), (vec![false, true], 2));
    assert!(!text(profile_file(&dsh)).contains(&own.url()));
}

#[test]
fn a_new_pin_brings_no_new_permission() {
    let dsh = Dsh::new();
    dsh.write("private", "hidden");
    let row =
        format!("plugins:\n- {{name: js, source: 'git+file://{}'}}\n", dsh.path("repo").display());
    dsh.write(FILE, row);
    for permissions in ["permissions: {}", "permissions: {read: [/]}", ""] {
        git::commit(
            &dsh,
            Plugin::script("js", "index.mjs", READER).yaml(permissions).folder("repo"),
        );
        dsh.write(LOCK, "");
        drop(app(&dsh, "sync --yes"));
        app(&dsh, "tool call read path=../private").exits(1).never_says("hidden");
    }
    assert_mentions(&dsh.read(LOCK), "pin:");
}

#[test]
fn files_that_change_while_the_question_is_open_are_neither_accepted_nor_overwritten() {
    let dsh = author();
    dsh.write(FILE, dsh.read(FILE) + "  start: eager\n");
    for (file, more) in
        [(LOCK, "- {name: a, source: 'npm:a', pin: x}\n"), (FILE, "  allowBuild: true\n")]
    {
        let mut sync = dsh.on_terminal("sync --workspace app");
        sync.wait_for("Accept? [y/N]");
        dsh.write(file, dsh.read(file) + more);
        let before = everything(&dsh);
        sync.send("y\n");
        sync.finish().exits(1).says("have changed during the sync");
        assert!(everything(&dsh) == before);
    }
}

#[test]
fn the_users_own_profile_is_the_one_that_they_have_chosen_whatever_its_name() {
    let dsh = author();
    for line in ["profile create project-x", "profile use project-x", "tool deny lab_version"] {
        dsh.run(line.split(' ')).success();
    }
    app(&dsh, "tool call lab_version").fails_with("--profile project-x");
}
