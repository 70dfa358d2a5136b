use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

const GRANTS: &str = "read: [$WORKSPACE/shown], write: [$WORKSPACE/inside]";

#[test]
fn files_are_read_and_written_only_where_granted() {
    for kind in KINDS {
        let dsh = user_with(kind, GRANTS);
        let probes = Probes(dsh.mcp());
        probes.may("read", "shown/file");
        probes.may("read", "inside/file");
        probes.may("write", "inside/new");
        probes.may("remove", "inside/new");
        probes.may_not("read", "outside");
        probes.may_not("read", "inside/../outside/file");
        for path in ["outside/file", "outside/new", "shown/file", "shown/new"] {
            probes.may_not("write", path);
        }
        probes.may_not("remove", "shown/file");
    }
}

#[test]
fn code_that_runs_while_the_plugin_loads_is_already_confined() {
    for kind in KINDS {
        let dsh = user_with(kind, "");
        Probes(dsh.mcp()).may_not("load", "");
    }
}

#[test]
fn a_plugin_has_its_own_folders_and_the_attachments() {
    for kind in KINDS {
        let dsh = user_with(kind, "");
        dsh.add(Plugin::lab("lab")).success();
        let probes = Probes(dsh.mcp());
        probes.may("read", "held/cordis.yml");
        probes.may_not("write", "held/new");
        probes.may("write", "home/data/profiles/default/held/new");
        probes.may_not("write", "home/data/profiles/default/free/new");
        let outcome = dsh.call("attach", json!({ "text": "x" })).success().json();
        let attachment = outcome["attachments"][0]["path"].as_str().unwrap();
        probes.may("read", attachment);
        probes.may_not("write", attachment);
    }
}

#[test]
fn a_link_does_not_lead_out() {
    for kind in KINDS {
        let dsh = user_with(kind, GRANTS);
        symlink("../outside", dsh.path("inside/link")).unwrap();
        let probes = Probes(dsh.mcp());
        probes.may_not("read", "inside/link/file");
        probes.may_not("write", "inside/link/new");
        probes.may_not("link", "outside/file");
        probes.may_not("link", "shown/file");
        probes.may("link", "inside/file");
    }
}

#[test]
fn a_link_that_the_plugin_could_have_made_is_not_granted() {
    let dsh = user(Kind::Native);
    symlink("../outside", dsh.path("inside/link")).unwrap();
    symlink("inside/link", dsh.path("chain")).unwrap();
    for way in ["inside/link", "inside/link/", "chain"] {
        let (inside, way) = (dsh.path("inside"), dsh.path(way));
        dsh.add(held(Kind::Native, &format!("write: [{inside:?}], read: [{way:?}]"))).success();
        Probes(dsh.mcp()).may_not("read", "outside/file");
    }
}

#[test]
fn a_later_manifest_gains_nothing_by_a_link_below_its_grant() {
    let dsh = user(Kind::Native);
    symlink("../outside", dsh.path("shown/link")).unwrap();
    let shown = dsh.path("shown").display().to_string();
    dsh.add(held(Kind::Native, &format!("read: [{shown}]"))).success();
    dsh.create(held(Kind::Native, &format!("read: [{shown}/link]")));
    Probes(dsh.mcp()).may_not("read", "outside/file");
    dsh.run(["plugin", "add", "./held"]).success();
    Probes(dsh.mcp()).may("read", "outside/file");
}

/// A host that has `path` at the start of `variable`.
fn host_with(dsh: &Dsh, variable: &str, path: &str) -> Probes {
    let rest = std::env::var(variable).unwrap_or_default();
    let value = format!("{}:{rest}", dsh.path(path).display());
    Probes(Mcp::start(dsh.command(["mcp"]).env(variable, value)))
}

#[test]
fn a_variable_grants_nothing_by_a_link_that_the_plugin_could_have_made() {
    let dsh = user_with(Kind::Native, "exec: true, write: [$WORKSPACE/inside]");
    symlink("../outside", dsh.path("inside/link")).unwrap();
    symlink("inside/link", dsh.path("chain")).unwrap();
    symlink("outside", dsh.path("users")).unwrap();
    let certificates = ["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS"];
    for variable in ["PATH", "LD_LIBRARY_PATH", "TZDIR"].into_iter().chain(certificates) {
        host_with(&dsh, variable, "users").may("read", "outside/file");
        for path in ["inside/link", "inside/link/", "inside/link/file", "chain"] {
            host_with(&dsh, variable, path).may_not("read", "outside/file");
        }
    }
    dsh.create(held(Kind::Native, "exec: true"));
    host_with(&dsh, "PATH", "inside/link").may_not("read", "outside/file");
    host_with(&dsh, "PATH", "home/data/profiles")
        .may_not("read", "home/data/profiles/default/free");
}

#[test]
fn a_plugin_cannot_choose_the_lib_beside_node() {
    let dsh = user_with(Kind::Node, "exec: true, write: [$WORKSPACE/inside]");
    let node = Run::of(dsh.program("node").args(["-p", "process.execPath"])).stdout;
    for folder in ["inside/bin", "inside"] {
        let shim = format!("{folder}/node");
        dsh.write(&shim, format!("#!/bin/sh\nexec {} \"$@\"", node.trim()));
        std::fs::set_permissions(dsh.path(shim), PermissionsExt::from_mode(0o755)).unwrap();
    }
    symlink("../outside", dsh.path("inside/lib")).unwrap();
    host_with(&dsh, "PATH", "inside/bin").may_not("read", "outside/file");
    dsh.write("lib/file", "text");
    host_with(&dsh, "PATH", "inside").may_not("read", "lib/file");
}

#[test]
fn programs_read_the_systems_public_tables() {
    let dsh = user_with(Kind::Native, "exec: true");
    let probes = Probes(dsh.mcp());
    let tables = "/etc/passwd /etc/mime.types /etc/protocols /etc/debian_version /etc/java-*/security/java.security";
    probes.may("run", format!("for it in {tables}; do [ ! -e $it ] || : < $it || exit 1; done"));
}
