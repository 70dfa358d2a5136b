//! Who gets to see the tokens.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::{LOG_IN, User};
use crate::harness::{Mcp, Plugin, assert_mentions};

#[test]
fn tokens_are_in_one_private_file_and_nowhere_else() {
    let user = User::pending();
    let (login, mcp) = (user.log_in(&[]), user.dsh.mcp());
    let blurted = mcp.call("blurt", json!({})).error("TOOL_FAILED");
    assert_mentions(&blurted, "I dislike Bearer");

    let [file] = &user.files()[..] else { panic!("{:?}", user.files()) };
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!([mode(&**file), mode(file.parent().unwrap())], [0o600, 0o700]);
    let mut places = user.dsh.files("home");
    places.retain(|place| place != file);
    places.extend(
        user.dsh.processes().iter().flat_map(|it| [it.join("cmdline"), it.join("environ")]),
    );
    let read = |place| String::from_utf8_lossy(&fs::read(place).unwrap_or_default()).into_owned();
    let shown = String::from_iter(places.iter().map(read)) + &blurted + &mcp.log();
    for secret in user.seen("secrets").as_array().unwrap().iter().map(|it| it.as_str().unwrap()) {
        assert!(!shown.contains(secret), "{secret}");
        login.never_says(secret);
    }
}

#[test]
fn no_confined_plugin_reads_them_whatever_it_is_granted() {
    let user = User::logged_in();
    let (dsh, file) = (&user.dsh, &user.files()[0]);
    let (scratch, folder) = (dsh.path(""), file.parent().unwrap().display());
    let everywhere = format!("read: [/, '~', '{folder}'], write: ['{}']", scratch.display());
    dsh.add(Plugin::errands(Some(&everywhere))).success();
    let read = |flags: &[&str]| {
        let mcp = Mcp::start(dsh.on_lesser_machine(flags, &["mcp"]).env("HOME", &scratch));
        mcp.call("read", json!({ "path": dsh.path("oauth.mjs") })).value();
        mcp.call("read", json!({ "path": file })).try_value()
    };
    for flags in [&[][..], &["-DLACKS=SYS_unshare"]] {
        read(flags).unwrap_err();
    }
    dsh.add(Plugin::errands(None)).success();
    assert_mentions(&read(&[]).unwrap().to_string(), "access-");
}

#[test]
fn tokens_go_to_no_other_url_or_profile() {
    let user = User::logged_in();
    user.dsh.run(["profile", "create", "work", "--from", "default"]).success();
    let listed = user.dsh.run(["plugin", "list", "--profile", "work", "--json"]);
    listed.success().says("`dsh plugin login notes --profile work`");
    let other = format!("{}/other", user.site);
    user.dsh.run(["plugin", "add", "--mcp", "notes", "--", &other]).success().warns(LOG_IN);
    let strays = user.seen("strays");
    assert!(strays[0] == "none" && !strays.to_string().contains("access-"), "{strays}");
}

#[test]
fn tokens_leave_with_their_plugin_or_their_profile() {
    for removal in [["plugin", "remove", "notes"], ["profile", "remove", "default"]] {
        let user = User::logged_in();
        user.dsh.run(removal).success();
        assert!(user.dsh.files("home/data/logins").is_empty());
    }
}
