//! The two files, as commands and people write them.

use super::*;

#[test]
fn each_command_changes_its_own_lines_and_keeps_the_rest() {
    let dsh = Dsh::new();
    git::commit(&dsh, lab("far", 1).folder("repo"));
    dsh.create(quiet().yaml("permissions: {}").folder("app/lab"));
    let start =
        "# Ours.\r\nplugins:\r\n  # Near.\r\n  - name: lab # the lab\r\n    source: lab\r\n";
    dsh.write(FILE, start);
    dsh.write("app/notes/a", "");
    app(&dsh, "sync --yes").success();
    let mut lines = start.to_owned();
    for (line, added) in [
        ("plugin config lab prefix=x_", "    config:\n      prefix: x_\n"),
        ("plugin grant lab --read notes", "    granted:\n      read:\n      - $PROJECT/notes\n"),
        ("plugin disable lab", "    disabled: true\n"),
        ("plugin add git+../repo", "  - name: far\n    source: git+../repo\n"),
        ("tool ask 'x_*'", "policy:\n  x_*: ask\n"),
        ("profile set limits.callMs=9000", "limits:\n  callMs: 9000\n"),
        ("profile set model.name=mine log.days=3", ""),
    ] {
        app(&dsh, line).success();
        lines += &added.replace('\n', "\r\n");
        assert_eq!(dsh.read(FILE), lines, "after {line}");
        app(&dsh, "sync --locked").success().says("is up to date");
    }
    let (lock, commit) = (dsh.read(LOCK), git::commit(&dsh, lab("far", 2).folder("repo")));
    app(&dsh, "plugin update").success();
    let new = dsh.read(LOCK);
    let differences = Vec::from_iter(new.lines().filter(|line| !lock.contains(line)));
    assert_eq!((differences, dsh.read(FILE)), (vec![&*format!("  pin: {commit}")], lines));
    app(&dsh, "plugin remove far").success();
    assert!(!(dsh.read(FILE) + &dsh.read(LOCK)).contains("far"));
    app(&dsh, "sync --locked").success().says("is up to date");
}

#[test]
fn commands_at_the_same_time_all_land_in_the_file() {
    let dsh = author();
    let deny = |n| Running::start(&mut command_in(&dsh, "app", &format!("tool deny tool_{n}")));
    for command in Vec::from_iter((0..8).map(deny)) {
        command.finish().success();
    }
    assert_eq!(dsh.read(FILE).matches(": deny").count(), 8);
    app(&dsh, "sync --locked").success().says("is up to date");
}

#[test]
fn a_project_holds_in_and_below_its_folder_unless_a_profile_is_named() {
    let dsh = author();
    dsh.run(["profile", "create", "web"]).success();
    let current = |command: &mut Command| Run::of(command).success().stdout.clone();
    let own = current(&mut command_in(&dsh, "app", "profile current"));
    assert!(own.starts_with("project-app-"), "{own}");
    dsh.write("app/inner/dsh.yml", "");
    assert_eq!(current(&mut command_in(&dsh, "app/inner/deep", "profile current")), own);
    for command in [
        &mut command_in(&dsh, ".", "profile current"),
        &mut command_in(&dsh, "app", "profile current --profile default"),
        command_in(&dsh, "app", "profile current").env("DSH_PROFILE", "default"),
    ] {
        assert_eq!(current(command), "default\n");
    }
    let web = Running::start(&mut command_in(&dsh, "app", "web --port 0 --no-open"));
    assert_mentions(&web.first_line(), own.trim());

    let file = dsh.read(FILE);
    app(&dsh, &format!("profile create copy --from {own}")).success();
    app(&dsh, "plugin remove lab --profile copy").success();
    changes_nothing(&dsh, "init", "has a dsh.yml already");
    assert_eq!(dsh.read(FILE), file);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let dsh = author();
    let start = dsh.read(FILE);
    for (more, cause) in [
        ("- {name: lab, source: ./tools/lab}", "lab is listed twice"),
        ("- {name: other}", "other has no `source`"),
        ("- {name: other, source: 'bundled:other'}", "no bundled plugin other"),
        ("- {name: other, server: {mcp: {}}}", "either `command` or `url`"),
        ("  permissions: {reed: [a]}", "reed"),
    ] {
        dsh.write(FILE, format!("{start}{more}\n"));
        refusal(&dsh, "sync --yes", cause).warns("dsh.yml, line 6");
    }
    dsh.write(FILE, format!("{start}  enabled: false\nlab_crash: deny\n"));
    for line in ["sync", "tool call lab_version"] {
        app(&dsh, line)
            .success()
            .warns("did you mean `disabled`")
            .warns("under a top-level `policy:`");
    }
    for file in [LOCK, FILE] {
        dsh.edit(file, "format: 1", "format: 2");
        refusal(&dsh, "sync --yes", "format 2 is newer").warns(file);
    }
    fs::rename(dsh.path(FILE), dsh.path("app/dsh.yaml")).unwrap();
    app(&dsh, "sync").fails_with("rename it to dsh.yml");
}

#[test]
fn format_1_stays_readable() {
    let (dsh, registry) = (author(), Server::start());
    let folder = dsh.path("app").display().to_string();
    let profile = include_str!("../../format-1/project.yml").replace("FOLDER", &folder);
    dsh.write(profile_file(&dsh), profile);
    app(&dsh, "sync --locked").success().says("is up to date").never_says("warning");

    use_registry(&dsh, &registry);
    let hash = publish_js(&registry, &["1.0.0", "1.1.0"]);
    dsh.create(quiet().folder("app/tools/lab"));
    dsh.write(FILE, include_str!("../../format-1/dsh.yml"));
    dsh.write(LOCK, include_str!("../../format-1/dsh.lock").replace("HASH", &hash));
    app(&dsh, "sync --locked --yes").success().never_says("warning");
    assert_eq!(answer(&dsh, "js_version"), "1.0.0");
    app(&dsh, "--json tool call lab_crash {}").error("DENIED");

    let installed = app(&dsh, "plugin info js --json").json()["source"].take();
    let record = Path::new(installed.as_str().unwrap()).join(".dsh-packages.json");
    dsh.write(record, include_str!("../../format-1/dsh-packages.json"));
    Run::of(&mut command_in(&dsh, "app/inner", "init")).success();
    assert_mentions(&dsh.read("app/inner/dsh.lock"), "- dep@1.0.0 sha512-AAAA\n  - anyio==4.1.0");
}
