//! `dsh profile`, and which profile a command uses.

use serde_json::json;

use crate::harness::{Dsh, Plugin, Run};

fn current(run: Run) -> String {
    run.success().stdout.trim().to_owned()
}

#[test]
fn adding_to_a_missing_profile_creates_it_and_says_so() {
    let dsh = Dsh::new();
    let added = dsh.run(["plugin", "--profile", "work", "add", &dsh.create(Plugin::lab("lab"))]);
    added.success().says("work").says("reated");
    dsh.run(["tool", "call", "echo", "--profile", "work"]).success();
    dsh.run(["tool", "call", "echo"]).fails_with("UNKNOWN_TOOL");
}

#[test]
fn a_failed_add_creates_no_profile() {
    let dsh = Dsh::new();
    let lab = dsh.create(Plugin::lab("lab").preset("apply", "fail"));
    dsh.run(["plugin", "add", &lab, "--profile", "work"]).exits(1);
    assert_eq!(dsh.names("profile"), ["default"]);
}

#[test]
fn a_missing_profile_is_an_error_that_lists_the_others() {
    let dsh = Dsh::new();
    dsh.run(["profile", "create", "work"]).success();
    dsh.run(["plugin", "list", "--profile", "absent"]).fails_with("absent").warns("work");
    dsh.run(["plugin", "disable", "x", "--profile", "absent"]).fails_with("absent").warns("work");
    dsh.run(["profile", "use", "absent"]).fails_with("absent").warns("work");
    dsh.run(["profile", "remove", "absent"]).fails_with("absent").warns("work");
    dsh.run(["profile", "create", "copy", "--from", "absent"]).fails_with("absent");
    assert_eq!(dsh.names("profile"), ["default", "work"]);
}

#[test]
fn the_built_in_profiles_start_empty() {
    let dsh = Dsh::new();
    for name in ["default", "web", "headless"] {
        let list = dsh.run(["plugin", "list", "--json", "--profile", name]);
        assert_eq!(list.success().json(), json!([]));
        dsh.run(["profile", "use", name]).success();
    }
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_chosen_profile() {
    let dsh = Dsh::new();
    let with_variable = |args: &[&str]| Run::of(dsh.command(args).env("DSH_PROFILE", "headless"));
    assert_eq!(current(dsh.run(["profile", "current"])), "default");
    dsh.run(["profile", "use", "web"]).success();
    assert_eq!(current(dsh.run(["profile", "current"])), "web");
    assert_eq!(current(with_variable(&["profile", "current"])), "headless");
    assert_eq!(current(with_variable(&["profile", "current", "--profile", "default"])), "default");
}

#[test]
fn the_list_counts_plugins_and_marks_the_active_profile() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["profile", "create", "工作"]).success();
    dsh.run(["profile", "use", "工作"]).success();
    let rows = dsh.run(["profile", "ls", "--json"]).success().json();
    let summary = |i: usize| json!([rows[i]["name"], rows[i]["active"], rows[i]["plugins"]]);
    assert_eq!([summary(0), summary(1)], [json!(["default", false, 1]), json!(["工作", true, 0])]);
}

#[test]
fn a_copied_profile_is_independent() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["profile", "create", "copy", "--from", "default"]).success();
    dsh.run(["plugin", "remove", "lab"]).success();
    dsh.run(["--profile", "copy", "tool", "call", "echo"]).success();
}

#[test]
fn creating_a_profile_never_overwrites_one() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["profile", "create", "default"]).fails_with("exists");
    assert_eq!(dsh.names("plugin"), ["lab"]);
}

#[test]
fn removing_the_chosen_profile_falls_back_to_the_default() {
    let dsh = Dsh::new();
    dsh.run(["profile", "create", "work"]).success();
    dsh.run(["profile", "use", "work"]).success();
    dsh.run(["profile", "rm", "work"]).success();
    assert_eq!(dsh.names("profile"), ["default"]);
    assert_eq!(current(dsh.run(["profile", "current"])), "default");
}

#[test]
fn the_files_of_deepseek_harness_are_left_alone() {
    let dsh = Dsh::new();
    let files = ["package.json", "cordis.yml", "cordis.patch.yml"];
    let theirs = files.map(|file| format!("home/profiles/work/{file}"));
    theirs.iter().for_each(|file| dsh.write(file, "theirs"));
    dsh.run(["--profile", "work", "plugin", "add", &dsh.create(Plugin::lab("lab"))]).success();
    dsh.run(["profile", "remove", "work"]).success();
    assert_eq!(theirs.map(|file| dsh.read(file)), ["theirs"; 3]);
}

#[test]
fn a_name_that_could_leave_its_folder_is_refused_and_nothing_is_written() {
    let dsh = Dsh::new();
    let lab = dsh.create(Plugin::lab("lab"));
    for name in ["../x", "a/b", "", ".."] {
        dsh.run(["profile", "create", name]).exits(2).warns("profile name");
        dsh.run(["profile", "use", name]).exits(2).warns("profile name");
        dsh.run(["profile", "remove", name]).exits(2).warns("profile name");
        dsh.run(["plugin", "add", &lab, "--profile", name]).exits(2).warns("profile name");
    }
    let by_variable = Run::of(dsh.command(["plugin", "add", &lab]).env("DSH_PROFILE", "../x"));
    assert!(!by_variable.warns("profile name").status.success());
    assert!(!dsh.path("home").exists());
}

#[test]
fn without_dsh_home_files_go_to_the_platform_folders() {
    let dsh = Dsh::new();
    let mut add = dsh.command(["plugin", "add", &dsh.create(Plugin::lab("lab"))]);
    Run::of(add.env_remove("DSH_HOME").env("HOME", dsh.path("user"))).success();
    assert!(dsh.path("user/.config/dsh/profiles/default/profile.yml").exists());
    assert!(dsh.path("user/.cache/dsh").exists());
}
