//! Repositories, which are all folders of the test's own.

use rustix::process::Signal;

use super::*;

#[track_caller]
fn git(dsh: &Dsh, line: &str) -> String {
    let mut git = confined(dsh, "git");
    git.args(["-C", "repo", "-c", "user.name=t", "-c", "user.email=t@example.invalid"]);
    Run::of(git.args(line.split(' '))).success().stdout.trim().to_owned()
}

/// Commits a plugin, whose folder is within `repo`, and returns the commit.
#[track_caller]
pub(super) fn commit(dsh: &Dsh, source: Plugin) -> String {
    dsh.create(source);
    commit_all(dsh)
}

#[track_caller]
pub(super) fn commit_all(dsh: &Dsh) -> String {
    for line in ["init -q -b main", "add -A", "commit -q -m change"] {
        git(dsh, line);
    }
    git(dsh, "rev-parse HEAD")
}

/// Makes `repo` what `github:acme/tools` fetches.
fn stand_in_for_github(dsh: &Dsh) {
    let repo = dsh.path("repo");
    let rule = format!("[url {repo:?}]\ninsteadOf = https://github.com/acme/tools.git\n");
    dsh.write("user/.gitconfig", rule);
}

/// A plugin with no `main`, and a library that its `build` may put there.
fn unbuilt(build: &str) -> Plugin {
    let manifest = json!({ "name": "lab", "version": "1", "main": "built.so", "build": build });
    Plugin::lab("lab").folder("repo").file("cordis.yml", manifest.to_string())
}

#[test]
fn a_ref_is_a_branch_a_tag_or_a_commit() {
    let dsh = Dsh::new();
    let first = commit(&dsh, lab("lab", 1).folder("repo"));
    for line in ["tag -a v1 -m one", "tag 20250101", "branch old/stable"] {
        git(&dsh, line);
    }
    let second = commit(&dsh, lab("lab", 2).folder("repo"));
    let url = format!("git+file://{}", dsh.path("repo").display());
    for reference in ["v1", "20250101", "old/stable", &first, &first[..8]] {
        plugin(&dsh, &format!("add {url}#{reference}")).success();
        assert_mentions(&dsh.read(PROFILE), &first);
        assert_eq!(version(&dsh, "lab"), 1, "{reference}");
    }
    plugin(&dsh, "add git+./repo").success();
    assert_mentions(&dsh.read(PROFILE), &second);
    assert_eq!(version(&dsh, "lab"), 2);
    assert!(!state(&dsh).1.iter().any(|path| path.ends_with(".git")));
}

#[test]
fn update_follows_a_branch_at_its_path_and_leaves_a_commit() {
    let dsh = Dsh::new();
    stand_in_for_github(&dsh);
    commit(&dsh, lab("fixed", 1).folder("repo/fixed"));
    let first = commit(&dsh, lab("lab", 1).folder("repo/plugins/lab"));
    plugin(&dsh, "add github:acme/tools#main --path plugins/lab").success();
    plugin(&dsh, &format!("add github:acme/tools#{first} --path fixed")).success();
    commit(&dsh, lab("fixed", 2).folder("repo/fixed"));
    let last = commit(&dsh, lab("lab", 2).folder("repo/plugins/lab"));
    plugin(&dsh, "update").success().says("Updated lab").says("fixed is pinned");
    assert_eq!([version(&dsh, "lab"), version(&dsh, "fixed")], [2, 1]);
    assert_mentions(&dsh.read(PROFILE), &last);
}

#[test]
fn a_range_takes_the_highest_tag_in_it_and_update_stays_within() {
    let dsh = Dsh::new();
    let release = |n, tag: &str| {
        commit(&dsh, lab("lab", n).folder("repo").file("release", tag));
        git(&dsh, &format!("tag -a {tag} -m release"));
    };
    commit(&dsh, lab("lab", 1).folder("repo"));
    refused(&dsh, "add git+./repo#semver:^1", "no tag such as v1.2.3");
    for (n, tag) in
        [(1, "v1.9.0"), (2, "1.10.0"), (1, "v1.11.0-beta"), (3, "v2.0.0"), (1, "nightly")]
    {
        release(n, tag);
    }
    plugin(&dsh, "add git+./repo#semver:^1").success();
    assert_eq!(version(&dsh, "lab"), 2);
    plugin(&dsh, "update").success().says("up to date");
    release(3, "v1.12.0");
    plugin(&dsh, "update").success();
    assert_eq!(version(&dsh, "lab"), 3);
    refused(&dsh, "add git+./repo#semver:^5", "its highest is v2.0.0");
    refused(&dsh, "add git+./repo#semver:soon", "not a git ref");
}

#[test]
fn a_repository_may_be_written_as_a_forge_or_npm_writes_it() {
    let dsh = Dsh::new();
    let first = commit(&dsh, lab("lab", 1).folder("repo"));
    for (source, url) in [
        ("git@forge.invalid:acme/tools.git", "git@forge.invalid:acme/tools.git"),
        ("git@forge.invalid:acme/tools#main", "git@forge.invalid:acme/tools"),
        ("work:tools.git", "work:tools.git"),
        ("git+ssh://git@forge.invalid:acme/tools.git", "git@forge.invalid:acme/tools.git"),
        ("ssh://git@forge.invalid:22/acme/tools", "ssh://git@forge.invalid:22/acme/tools"),
        ("https://forge.invalid/acme/tools.git#main", "https://forge.invalid/acme/tools.git"),
        ("git+file:./repo", "unused:"),
    ] {
        dsh.write("user/.gitconfig", format!("[url {:?}]\ninsteadOf = {url}\n", dsh.path("repo")));
        plugin(&dsh, &format!("add {source}")).success();
        assert_eq!(dsh.plugin("lab")["origin"]["pin"], first);
        plugin(&dsh, "update").success().says("up to date");
    }
}

#[test]
fn an_origin_of_format_1_stays_readable() {
    let dsh = Dsh::new();
    stand_in_for_github(&dsh);
    dsh.write(PROFILE, include_str!("../format-1/origin.yml"));
    dsh.create(lab("hello", 1).folder(&format!("{STORE}/0123456789abcdef0123/plugins/hello")));
    dsh.add(lab("other", 1)).success();
    plugin(&dsh, "remove other").success();
    assert_eq!(version(&dsh, "hello"), 1);
    commit(&dsh, lab("hello", 2).folder("repo/plugins/hello"));
    plugin(&dsh, "update hello").success();
    assert_eq!(version(&dsh, "hello"), 2);
    assert_eq!(stored_versions(&dsh), 1);
}

#[test]
fn a_bad_url_ref_or_link_is_refused() {
    let dsh = settled();
    commit(&dsh, lab("lab", 1).folder("repo"));
    for (source, cause) in [
        ("git+--upload-pack=true", "not a git URL"),
        ("git+ext::true", "not a git URL"),
        ("git+./repo#--upload-pack=true", "not a git ref"),
        ("git+./repo#", "not a git ref"),
        ("github:-acme/tools", "not a GitHub repository"),
        ("git+./absent", "`git fetch` failed"),
        ("git+./repo#absent", "`git fetch` failed"),
        ("git+./repo#0123abc", "check the URL and the ref"),
    ] {
        refused(&dsh, &format!("add {source}"), cause);
    }
    std::os::unix::fs::symlink("../..", dsh.path("repo/out")).unwrap();
    commit(&dsh, lab("lab", 1).folder("repo"));
    refused(&dsh, "add git+./repo", "the link out leads outside");
}

#[test]
fn a_git_hooks_repository_is_left_alone() {
    let dsh = Dsh::new();
    commit(&dsh, lab("lab", 1).folder("repo"));
    let mut add = plugin_command(&dsh, "add git+./repo");
    Run::of(add.env("GIT_DIR", dsh.path("repo/.git"))).success();
    assert_eq!(git(&dsh, "branch --show-current"), "main");
}

#[test]
fn nothing_is_built_without_allow_build() {
    let dsh = settled();
    let build = format!("touch {:?}; cp dist/libplugin.so built.so", dsh.path("ran"));
    commit(&dsh, unbuilt(&build));
    refused(&dsh, "add git+./repo", "--allow-build");
    assert!(!dsh.path("ran").exists());
    plugin(&dsh, "add git+./repo --allow-build").success().warns("Building lab");
    commit(&dsh, unbuilt(&build).version(2));
    refused(&dsh, "update lab", "--allow-build");
    plugin(&dsh, "update lab --allow-build").success();
    assert_eq!(dsh.call("version", json!({})).value(), 2);
    commit(&dsh, unbuilt("exit 3"));
    refused(&dsh, "update lab --allow-build", "`exit 3` failed");
}

#[test]
fn ctrl_c_during_a_build_changes_nothing() {
    let dsh = settled();
    commit(&dsh, unbuilt("echo $((40 + 2))nd step; exec sleep 120"));
    let before = state(&dsh);
    let add = Running::start(&mut plugin_command(&dsh, "add git+./repo --allow-build"));
    add.wait_for("42nd step");
    add.signal(Signal::INT);
    add.finish().exits(130);
    assert_eq!(state(&dsh), before);
}
