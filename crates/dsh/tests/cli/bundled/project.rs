//! `plugins/project`, which has no tool to be tested by.

use std::collections::BTreeMap;
use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, Model, Plugin, Reply, Run, assert_mentions, wait_until};

const NAME: &str = "dsh-plugin-project";

fn user() -> Dsh {
    Dsh::with(Plugin::bundled("project"))
}

fn skill(name: &str, description: &str) -> String {
    format!("---\nname: {name}\ndescription: {description}\n---\n\nHow to {name}.\n")
}

/// Each skill's description by its name, and the run, which has the warnings.
fn offered(dsh: &Dsh, workspace: &str) -> (BTreeMap<String, String>, Run) {
    let run = dsh.run(["--workspace", workspace, "plugin", "info", NAME, "--json"]);
    let skills = run.success().json()["skills"].take();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let pairs =
        skills.as_array().unwrap().iter().map(|it| (text(&it["name"]), text(&it["description"])));
    (pairs.collect(), run)
}

fn system(model: &Model) -> String {
    model.last().messages()[0]["content"].as_str().unwrap().to_owned()
}

#[test]
fn a_model_gets_the_instructions_and_skills_of_the_workspace_that_it_is_in() {
    let dsh = user();
    dsh.write("work/AGENTS.md", "\u{feff}# 约定\r\n\r\nUse tabs.\r\n");
    dsh.write("work/.agents/skills/bake/SKILL.md", skill("bake", "Bakes bread."));
    let model =
        Model::new([Reply::call("load_skill", json!({ "name": "bake" })), Reply::text("done")]);
    dsh.run(["--workspace", "work", "run", "go", "--base-url", &model.url()]).success();
    assert_mentions(&system(&model), "from AGENTS.md:\n\n# 约定\n\nUse tabs.");
    assert_mentions(&system(&model), "Bakes bread.");
    let loaded = &model.last().results()[0];
    assert_mentions(loaded, dsh.path("work/.agents/skills/bake").to_str().unwrap());
    assert!(loaded.ends_with("\n\nHow to bake.") && !loaded.contains("---"), "{loaded}");

    model.then([Reply::text("done")]);
    dsh.run(["run", "go", "--base-url", &model.url()]).success().never_says("warning");
    assert!(
        !model.last().body.to_string().contains("AGENTS.md") && model.last().tools().is_empty()
    );
}

#[test]
fn skills_are_read_as_people_write_them_and_a_bad_one_stops_no_other() {
    let dsh = user();
    let write =
        |folder: &str, text: &[u8]| dsh.write(format!(".claude/skills/{folder}/SKILL.md"), text);
    let good = [
        ("colon", "Use when: asked # or not", "Use when: asked # or not"),
        ("folded", ">-\n  One,\n\n  two.\nlicense: a: b", "One, two."),
        ("wrapped", "One: and\ntwo.\nlicense: MIT", "One: and two."),
        ("quoted", r#""Say "hi" now""#, r#"Say "hi" now"#),
        ("bracket", "[draft]", "[draft]"),
        ("翻译", "把文章译成中文：简体", "把文章译成中文：简体"),
    ];
    let mut expected = BTreeMap::new();
    for (name, written, meant) in good {
        write(&format!("group/{name}"), skill(name, written).as_bytes());
        expected.insert(name.to_owned(), meant.to_owned());
    }
    let windows = format!("\u{feff}{}", skill("Two Words", "é")).replace('\n', "\r\n");
    write("windows", &Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes)));
    expected.insert("windows".into(), "é".into());
    write("hidden", skill("hidden", "No.\ndisable-model-invocation: true").as_bytes());
    write("windows/example", skill("example", "No.").as_bytes());
    symlink("..", dsh.path(".claude/skills/group/circle")).unwrap();
    write("bare", b"# Only a title");
    write("open", b"---\nname: open\n");
    write("empty", skill("empty", "").as_bytes());
    dsh.write(".github/skills/copy/skill.md", skill("bracket", "[draft]"));
    dsh.write(".github/skills/rival/skill.md", skill("bracket", "Another."));

    let (skills, run) = offered(&dsh, ".");
    assert_eq!(skills, expected);
    for file in ["bare/SKILL.md", "open/SKILL.md", "empty/SKILL.md", "rival/skill.md"] {
        run.warns(&format!("/skills/{file}: this skill is left out"));
    }
    run.never_says("copy/");
}

#[test]
fn any_front_matter_gives_a_skill_or_a_warning() {
    let (dsh, mut random) = (user(), fastrand::Rng::with_seed(1));
    let pieces =
        [": ", "\n", "\n  ", "\"", "'", "#", "[", "{", "&a ", "*a", "|", ">", "\t", "世", "x"];
    for n in 0..200 {
        let noise: String = (0..random.usize(..8)).map(|_| pieces[random.usize(..15)]).collect();
        let description = if n % 2 == 0 { format!("Start{noise}") } else { noise };
        dsh.write(format!(".agents/skills/s{n}/SKILL.md"), skill(&format!("s{n}"), &description));
    }
    let (skills, run) = offered(&dsh, ".");
    for n in 0..200 {
        match skills.get(&format!("s{n}")) {
            found if n % 2 == 0 => assert!(found.unwrap().starts_with("Start"), "{found:?}"),
            Some(_) => {}
            None => _ = run.warns(&format!("s{n}/SKILL.md: this skill is left out")),
        }
    }
}

#[test]
fn a_folder_outside_names_its_grant_and_needs_no_workspace() {
    let dsh = user();
    dsh.write("user/AGENTS.md", "Private.");
    dsh.write("user/my skills/brew/SKILL.md", skill("brew", "Brews tea."));
    let setting = format!("skills={}", json!([dsh.path("user/my skills"), dsh.path("gone")]));
    dsh.run(["plugin", "config", NAME, &setting]).success();
    dsh.write("work/file", "");
    let (skills, run) = offered(&dsh, "work");
    assert!(skills.is_empty());
    dsh.follow(&run.warns("gone: it does not exist").stderr).success();

    let mut server = dsh.command(["mcp"]);
    let mcp =
        Mcp::uninitialized(server.current_dir(dsh.path("user")).env("HOME", dsh.path("user")));
    let told = mcp.initialize("2025-11-25").to_string();
    assert!(told.contains("Brews tea.") && !told.contains("Private."), "{told}");
    mcp.finish().success().never_says("AGENTS.md");
}

#[test]
fn a_running_host_follows_the_skills_on_disk() {
    let dsh = user();
    let mcp = dsh.mcp();
    let load = |name: &str| mcp.call("load_skill", json!({ "name": name })).try_value();
    assert_eq!(mcp.tools(), [""; 0]);
    let file = ".agents/skills/group/bake/SKILL.md";
    dsh.write(file, skill("bake", "Bakes bread."));
    wait_until("the first skill", || mcp.tools() == ["load_skill"]);

    dsh.edit(file, "How to", "When to");
    assert_mentions(&load("bake").unwrap().to_string(), "When to bake.");
    dsh.write(file, skill("roast", "Roasts."));
    wait_until("its new name", || mcp.tools() == ["load_skill"] && load("roast").is_ok());
    std::fs::rename(dsh.path(".agents"), dsh.path("away")).unwrap();
    wait_until("no skill", || mcp.tools().is_empty());
}

#[test]
fn each_session_reads_the_instructions_again() {
    let (dsh, model) = (user(), Model::new(["first", "second"].map(Reply::text)));
    dsh.use_model(&model, "");
    let mut chat = dsh.spawn(["chat"]);
    chat.send("one\n");
    model.wait_for_requests(1);
    dsh.write("agents.md", "Use tabs.");
    chat.send("/new\ntwo\n");
    chat.finish().success();
    assert_mentions(&system(&model), "Use tabs.");
}

#[test]
fn a_text_past_the_limit_is_cut_and_both_are_told() {
    let (dsh, long) = (user(), "很长。".repeat(30_000));
    dsh.write("AGENTS.md", &long);
    dsh.write(".agents/skills/long/SKILL.md", skill("long", "Long.") + &long);
    let model = Model::new([Reply::text("done")]);
    let run = dsh.run(["run", "go", "--base-url", &model.url()]);
    run.success()
        .warns("AGENTS.md: it is past the limit of 256 KiB")
        .warns("long/SKILL.md: it is past");
    assert_mentions(&system(&model), "[Cut at the limit of 256 KiB.");
    let loaded = dsh.call("load_skill", json!({ "name": "long" })).value();
    assert_mentions(loaded.as_str().unwrap(), "long/SKILL.md.]");
}
