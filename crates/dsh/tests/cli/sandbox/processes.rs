//! Sockets, children, and the process of dsh.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;

use super::*;

#[test]
fn the_network_must_be_granted_and_unix_sockets_never_are() {
    for (kind, network) in KINDS.into_iter().flat_map(|kind| [(kind, false), (kind, true)]) {
        let dsh =
            user_with(kind, &format!("network: {network}, exec: true, write: [$WORKSPACE/inside]"));
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let _unix = UnixListener::bind(dsh.path("inside/socket")).unwrap();
        let probes = Probes(dsh.mcp());
        let check = if network { Probes::may } else { Probes::may_not };
        for (protocol, address) in [("tcp", tcp.local_addr()), ("udp", udp.local_addr())] {
            let port = address.unwrap().port();
            check(&probes, protocol, port.to_string());
            check(&probes, "run", format!(": > /dev/{protocol}/127.0.0.1/{port}"));
        }
        probes.may_not("unix", "inside/socket");
    }
}

#[test]
fn without_exec_no_process_is_started() {
    for kind in KINDS {
        let dsh = user_with(kind, "read: [/]");
        let probes = Probes(dsh.mcp());
        probes.may_not("fork", "");
        probes.may_not("run", "true");
        if matches!(kind, Kind::Native) {
            probes.may_not("exec", "");
        }
    }
}

#[test]
fn children_are_held_as_their_parent_is() {
    for kind in KINDS {
        let dsh = user_with(kind, "exec: true, write: [$WORKSPACE/inside]");
        let probes = Probes(dsh.mcp());
        probes.may("fork", "");
        probes.may("run", "cp inside/file inside/copy && mktemp > /dev/null");
        probes.may("run", "sleep 600 & kill $!");
        probes.may_not("run", "setsid --wait cp outside/file inside/taken");
        probes.may_not("run", "touch outside/new");
    }
}

#[test]
fn dsh_cannot_be_signalled_or_looked_into() {
    for kind in KINDS {
        let dsh = user_with(kind, "exec: true, read: [/]");
        let probes = Probes(dsh.mcp());
        let pid = probes.0.pid();
        probes.may_not("signal", pid);
        probes.may_not("run", format!("kill -CONT {pid}"));
        probes.may_not("read", format!("/proc/{pid}/environ"));
        probes.may_not("run", format!("cat /proc/{pid}/environ > /dev/null"));
        probes.may_not("read", format!("/proc/{pid}/cwd/{PROFILE}"));
    }
}

#[test]
fn a_secret_variable_is_seen_only_once_it_is_recorded() {
    let dsh = user_with(Kind::Native, "");
    dsh.add(probe(Kind::Native, "free").yaml("env: [LAB_TOKEN]")).success();
    dsh.create(held(Kind::Native, "").yaml("env: [LAB_TOKEN]"));
    let start = || Probes(Mcp::start(dsh.command(["mcp"]).env("LAB_TOKEN", "t0")));
    start().may_not("variable", "LAB_TOKEN");
    dsh.run(["plugin", "add", "./held"]).success().says("see $LAB_TOKEN");
    start().may("variable", "LAB_TOKEN");
}
