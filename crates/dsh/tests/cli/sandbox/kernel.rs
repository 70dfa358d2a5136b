//! A kernel without Landlock.

use std::net::TcpListener;

use super::*;

fn old(dsh: &Dsh, args: &[&str]) -> Command {
    dsh.on_lesser_machine(&["-DLACKS=SYS_landlock_create_ruleset"], args)
}

#[test]
fn a_confined_plugin_does_not_load_and_the_message_says_how_to_opt_out() {
    for kind in KINDS {
        let dsh = user(kind);
        let add = ["plugin", "add", &dsh.create(held(kind, ""))];
        let refusal = Run::of(&mut old(&dsh, &add)).fails_with("Landlock").stderr.clone();
        dsh.run(add).success();
        let probes = Probes(Mcp::start(&mut old(&dsh, &["mcp"])));
        assert_eq!(probes.0.tools(), ["free"]);
        Run::of(&mut old(&dsh, &["tool", "call", "held"])).fails_with("Landlock");
        dsh.follow(&refusal).success();
        Run::of(&mut old(&dsh, &["tool", "call", "held", "action=read", "target=shown"])).success();
    }
}

#[test]
fn best_effort_enforces_what_it_can_and_does_not_claim_more() {
    for kind in KINDS {
        let dsh = user(kind);
        dsh.write(PROFILE, dsh.read(PROFILE) + "sandbox: best-effort\n");
        let add = ["plugin", "add", &dsh.create(held(kind, ""))];
        Run::of(&mut old(&dsh, &add)).success().warns("cannot hold it to that");
        let rows = Run::of(&mut old(&dsh, &["plugin", "list", "--json"])).success().json();
        assert_eq!((&rows[1]["status"], &rows[1]["confined"]), (&json!("active"), &json!(false)));
        assert_eq!(rows[1]["unenforced"], json!(["files"]));

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let probes = Probes(Mcp::start(&mut old(&dsh, &["mcp"])));
        probes.may("read", "outside/file");
        probes.may_not("tcp", listener.local_addr().unwrap().port());
        // Where the kernel can do it all, the setting takes nothing away.
        Probes(dsh.mcp()).may_not("read", "outside/file");
    }
}

#[test]
fn code_mode_does_not_need_it() {
    let dsh = Dsh::new();
    dsh.write("program.js", "return 1 + 1");
    assert_eq!(Run::of(&mut old(&dsh, &["code", "program.js"])).success().json(), 2);
}
