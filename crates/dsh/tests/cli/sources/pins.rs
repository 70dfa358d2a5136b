//! A profile that is taken to another machine gets the versions that it records.

use super::git::commit;
use super::npm::{online, publish};
use super::*;

/// Another user, who has a copy of the profile and an empty store.
fn colleague_of(dsh: &Dsh) -> Dsh {
    let colleague = Dsh::new();
    let home = dsh.path("home");
    colleague.write(PROFILE, dsh.read(PROFILE).replace(home.to_str().unwrap(), "/absent"));
    colleague
}

#[test]
fn update_installs_the_pinned_commit_and_only_then_moves_on() {
    let dsh = Dsh::new();
    let first = commit(&dsh, lab("lab", 1).folder("repo/lab"));
    plugin(&dsh, "add git+./repo#main --path lab").success();
    commit(&dsh, lab("lab", 2).folder("repo/lab"));
    let colleague = colleague_of(&dsh);
    plugin(&colleague, "list").says("dsh plugin update lab --locked");
    assert_eq!(plugin(&colleague, "update --json").success().json()[0]["status"], "restored");
    assert_eq!(version(&colleague, "lab"), 1);
    assert_eq!(colleague.plugin("lab")["origin"], dsh.plugin("lab")["origin"]);
    plugin(&colleague, "update --locked").success().says("installed as it is pinned");
    assert_eq!(colleague.plugin("lab")["origin"]["pin"], first);
    plugin(&colleague, "update").success().says("Updated lab");
    assert_eq!(version(&colleague, "lab"), 2);
}

#[test]
fn a_copy_in_another_homes_store_does_not_count_as_installed() {
    let (dsh, colleague) = (Dsh::new(), Dsh::new());
    commit(&dsh, lab("lab", 1).folder("repo"));
    plugin(&dsh, "add git+./repo").success();
    commit(&dsh, lab("lab", 2).folder("repo"));
    colleague.write(PROFILE, dsh.read(PROFILE));
    plugin(&colleague, "update").success().says("Restored lab");
    plugin(&dsh, "remove lab").success();
    assert_eq!(version(&colleague, "lab"), 1);
}

#[test]
fn a_commit_that_is_gone_is_not_replaced_unasked() {
    let dsh = Dsh::new();
    let first = commit(&dsh, lab("lab", 1).folder("repo"));
    plugin(&dsh, "add git+./repo").success();
    fs::remove_dir_all(dsh.path("repo")).unwrap();
    commit(&dsh, lab("lab", 2).folder("repo"));
    let colleague = colleague_of(&dsh);
    refused(&colleague, "update", &format!("has no commit {first}"));
    plugin(&colleague, "update").warns("dsh plugin add 'git+").never_says("kept the old");
}

#[test]
fn a_file_or_a_url_must_still_hold_what_is_pinned() {
    let (dsh, server) = (Dsh::new(), Server::start());
    let url = server.serve("/far.tgz", Answer::Whole(pack(&dsh, lab("far", 1))));
    pack(&dsh, lab("near", 1));
    plugin(&dsh, &format!("add near.tgz {url}")).success();
    plugin(&colleague_of(&dsh), "update").success().says("Restored near").says("Restored far");

    let near = sha256(&pack(&dsh, lab("near", 2)));
    server.serve("/far.tgz", Answer::Whole(pack(&dsh, lab("far", 2))));
    let colleague = colleague_of(&dsh);
    refused(&colleague, "update near", &format!("its source now has sha256:{near}"));
    refused(&colleague, "update far", &format!("dsh plugin add '{url}'"));
    plugin(&colleague, &format!("add {url}")).success();
    assert_eq!(version(&colleague, "far"), 2);
}

#[test]
fn a_package_is_restored_by_its_version() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    publish(&registry, "@acme/js", 1, json!({}), script("package/", 1));
    online(&dsh, &registry, "add @acme/js").success();
    let index = |registry: &Server| serde_json::from_slice::<Value>(&registry.body("/@acme%2fjs"));
    let first = index(&registry).unwrap()["versions"]["1.0.0"].take();
    publish(&registry, "@acme/js", 2, json!({}), script("package/", 2));
    let mut both = index(&registry).unwrap();
    both["versions"]["1.0.0"] = first;
    registry.serve("/@acme%2fjs", Answer::Whole(both.to_string().into()));

    let colleague = colleague_of(&dsh);
    online(&colleague, &registry, "update").success();
    assert_eq!(version(&colleague, "js"), 1);
}
