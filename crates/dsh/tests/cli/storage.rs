//! `profile.yml` and `state.yml`: edited by people, written by several commands at once.

use rustix::process::Signal;
use serde_json::json;

use crate::harness::{BINARY, Dsh, PROFILE, Plugin, Run, assert_mentions};

fn numbered(dsh: &Dsh, count: usize) -> Vec<String> {
    (0..count).map(|n| dsh.create(Plugin::prefixed(&format!("p{n}")))).collect()
}

#[test]
fn format_1_stays_readable() {
    let dsh = Dsh::new();
    dsh.write("home/state.yml", include_str!("format-1/state.yml"));
    dsh.write("home/profiles/work/profile.yml", include_str!("format-1/profile.yml"));
    dsh.create(Plugin::lab("one").preset("greeting", "Hello").preset("token", "none"));
    dsh.create(Plugin::prefixed("two"));
    let run = |args: &[&str]| Run::of(dsh.command(args).env("LAB_TOKEN", "t0"));
    let context = run(&["tool", "call", "context"]).success().json();
    assert_eq!(context["config"], json!({ "greeting": "你好", "token": "t0" }));
    run(&["tool", "call", "big", "bytes=2001"]).fails_with("LIMIT_EXCEEDED");
    assert_eq!(dsh.plugin("two")["status"], "disabled");
}

#[test]
fn a_blank_file_is_an_empty_profile() {
    for blank in ["", "# nothing yet\n", "---\n", "format: 1\nplugins:\n"] {
        let dsh = Dsh::new();
        dsh.write(PROFILE, blank);
        assert!(dsh.names("plugin").is_empty());
        dsh.add(Plugin::lab("lab")).success();
    }
}

#[test]
fn unknown_keys_survive_a_rewrite() {
    let dsh = Dsh::new();
    dsh.create(Plugin::lab("lab"));
    dsh.write(PROFILE, "theme: dark\nplugins: [{name: lab, source: ../../../lab, note: mine}]\n");
    dsh.run(["plugin", "disable", "lab"]).success();
    dsh.run(["plugin", "add", "./lab"]).success();
    assert_mentions(&dsh.read(PROFILE), "theme: dark");
    assert_mentions(&dsh.read(PROFILE), "note: mine");
}

#[test]
fn a_damaged_or_newer_profile_is_reported_and_never_overwritten() {
    for (text, cause) in [
        ("format: 1\nplugins: [\n", "line"),
        ("plugins: 3\n", "plugins"),
        ("plugins: [{name: ../x, source: x}]", "plugin name"),
        ("policy: {a: deny}\npolicy: {b: deny}\n", "twice"),
        ("plugins:\n---\npolicy: {a: deny}\n", "second YAML document"),
        ("format: 2\nplugins: {unheard: of}\n", "newer"),
    ] {
        let dsh = Dsh::new();
        dsh.write(PROFILE, text);
        dsh.run(["plugin", "list"]).fails_with(cause).warns("profile.yml");
        dsh.add(Plugin::lab("lab")).fails_with(cause);
        assert_eq!(dsh.read(PROFILE), text);
    }
}

#[test]
fn one_damaged_profile_does_not_hide_the_others() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.write("home/profiles/broken/profile.yml", "plugins: [");
    assert_eq!(dsh.names("profile"), ["broken", "default"]);
}

#[test]
fn a_newer_state_file_is_reported_and_never_overwritten() {
    let dsh = Dsh::new();
    dsh.write("home/state.yml", "format: 2\n");
    dsh.run(["profile", "use", "web"]).fails_with("newer").warns("state.yml");
    assert_eq!(dsh.read("home/state.yml"), "format: 2\n");
    dsh.run(["plugin", "list", "--profile", "web"]).success();
}

#[test]
fn twenty_adds_at_once_all_land() {
    let dsh = Dsh::new();
    let adds: Vec<_> = numbered(&dsh, 20).iter().map(|p| dsh.spawn(["plugin", "add", p])).collect();
    for add in adds {
        add.finish().success();
    }
    assert_eq!(dsh.names("plugin").len(), 20);
}

#[test]
fn of_clashing_adds_at_once_exactly_one_lands() {
    let dsh = Dsh::new();
    let rivals = ["a", "b", "c", "d", "e", "f"].map(|name| dsh.create(Plugin::lab(name)));
    let runs = rivals.map(|rival| dsh.spawn(["plugin", "add", &rival])).map(|add| add.finish());
    assert_eq!(runs.iter().filter(|run| run.status.success()).count(), 1);
    assert_eq!(dsh.names("plugin").len(), 1);
}

#[test]
fn killed_adds_lose_nothing_that_reported_success() {
    let dsh = Dsh::new();
    let adds: Vec<_> = numbered(&dsh, 20).iter().map(|p| dsh.spawn(["plugin", "add", p])).collect();
    let mut reported = Vec::new();
    // Waiting for every other one spreads the kills over the stages of an add.
    for (n, add) in adds.into_iter().enumerate().rev() {
        if n % 2 == 1 {
            add.signal(Signal::KILL);
        }
        reported.extend(add.finish().status.success().then(|| format!("p{n}")));
    }
    let listed = dsh.names("plugin");
    assert!(reported.len() >= 10 && reported.iter().all(|name| listed.contains(name)));
    dsh.wait_for_no_processes();
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_profile_whole() {
    let dsh = Dsh::new();
    let before = format!("# {}\n", "x".repeat(1 << 20));
    dsh.write(PROFILE, &before);
    // A limit on file size fails a write halfway, as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 500; exec \"$0\" plugin add \"$1\"";
    let lab = dsh.create(Plugin::lab("lab"));
    let run = Run::of(dsh.program("sh").args(["-c", script, BINARY, &lab]));
    run.fails_with("profile.yml: File too large").warns("ulimit");
    assert!(dsh.read(PROFILE) == before);
    assert_eq!(dsh.files("home/profiles"), [dsh.path(PROFILE)]);
}

#[test]
fn a_cache_that_runs_out_of_room_is_not_blamed_on_the_plugin() {
    let dsh = Dsh::new();
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" plugin add \"$1\"";
    let lab = dsh.create(Plugin::lab("lab"));
    let run = Run::of(dsh.program("sh").args(["-c", script, BINARY, &lab]));
    run.fails_with("File too large").warns("ulimit").never_says("correct the plugin");
}

#[test]
fn what_a_killed_save_leaves_is_cleared_by_the_next() {
    let dsh = Dsh::new();
    let before = format!("# {}\n", "x".repeat(1 << 20));
    dsh.write(PROFILE, &before);
    // Untrapped, the limit's signal kills dsh in the middle of its write.
    let script = "ulimit -c 0; ulimit -f 500; exec \"$0\" tool deny wipe";
    assert_eq!(Run::of(dsh.program("sh").args(["-c", script, BINARY])).status.code(), None);
    assert!(dsh.read(PROFILE) == before);
    assert_eq!(dsh.files("home/profiles").len(), 2);
    dsh.write("home/profiles/default/.tmpAb12Cd", "from an earlier dsh");
    dsh.write("home/profiles/default/.tmp.notes", "mine");

    dsh.run(["tool", "deny", "wipe"]).success();
    let mut left = dsh.files("home/profiles");
    left.sort();
    assert_eq!(left, [dsh.path("home/profiles/default/.tmp.notes"), dsh.path(PROFILE)]);
}

#[test]
fn a_format_that_is_no_whole_number_is_explained() {
    for format in ["\"1\"", "one", "1.5", "-1"] {
        let dsh = Dsh::new();
        dsh.write(PROFILE, format!("format: {format}\n"));
        dsh.run(["plugin", "list"]).fails_with("`format` must be a whole number");
    }
}

#[test]
fn a_refused_add_leaves_no_data_folder_and_deletes_no_older_one() {
    let dsh = Dsh::new();
    let good = dsh.create(Plugin::prefixed("good"));
    let bad = dsh.create(Plugin::lab("bad").preset("apply", "fail"));
    let add = || _ = dsh.run(["plugin", "add", "--profile", "new", &good, &bad]).exits(1);
    add();
    assert!(!dsh.path("home/data/profiles/new").exists());
    dsh.write("home/data/profiles/new/bad/state", "kept");
    add();
    assert_eq!(dsh.read("home/data/profiles/new/bad/state"), "kept");
}
