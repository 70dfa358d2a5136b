//! A list of hosts. Every server is the test's own, and a name that is not under `localhost` is found
//! only by the test's proxy or resolver.

use std::net::{TcpListener, TcpStream, UdpSocket};

use super::*;

fn errands(hosts: &str) -> Dsh {
    Dsh::with(Plugin::errands(Some(&format!("exec: true, network: [{hosts}]"))))
}

/// With no proxy but that one, whatever the machine has.
fn behind(proxy: Option<String>, command: &mut Command) -> Mcp {
    for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
        command.env_remove(name).env_remove(name.to_uppercase());
    }
    Mcp::start(command.envs(proxy.map(|proxy| ("ALL_PROXY", proxy))))
}

fn fetch(mcp: &Mcp, url: &str) -> Result<Value, String> {
    mcp.call("fetch", json!({ "url": url })).try_value()
}

#[test]
fn a_listed_port_is_reached_and_no_other_however_it_is_tried() {
    let (listed, other) = (Site::start(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (port, udp) = (other.local_addr().unwrap().port(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let udp = udp.local_addr().map(|address| (address.port(), udp)).unwrap();
    for kind in KINDS {
        let hosts = format!("'{}', '127.0.0.1:{}'", listed.address, udp.0);
        let dsh = user_with(kind, &format!("exec: true, network: [{hosts}]"));
        let probes = Probes(dsh.mcp());
        probes.may("tcp", listed.port());
        probes.may("run", format!(": > /dev/tcp/localhost/{}", listed.port()));
        probes.may_not("tcp", port);
        for host in ["localhost", "0.0.0.0", "::ffff:127.0.0.1", "127.1"] {
            probes.may_not("run", format!(": > /dev/tcp/{host}/{port}"));
        }
        probes.may_not("udp", udp.0);
        if matches!(kind, Kind::Native) {
            probes.may_not("untie", "");
            probes.may_not("udp sendto", udp.0);
            probes.may_not("udp sendmsg", udp.0);
            probes.may_not("fast sendto", port);
            probes.may_not("fast sendmsg", port);
        }
        probes.0.wait_for_log(&format!("`dsh plugin grant held --network 127.0.0.1:{port}`"));
    }
}

#[test]
fn the_same_port_at_another_address_is_not_reached() {
    let site = Site::at("127.0.0.2");
    let dsh = errands(&format!("'localhost:{}'", site.port()));
    let mcp = dsh.mcp();
    let refusal = fetch(&mcp, &site.url()).unwrap_err();
    assert_eq!(site.asked(), [""; 0]);
    dsh.follow(&refusal).success();
    wait_until("the grant", || fetch(&mcp, &site.url()) == Ok(json!("hello")));
}

#[test]
fn names_go_by_the_users_proxy_and_only_if_they_are_listed() {
    let (proxy, dsh) = (Site::start(), errands("api.test, '*.cdn.test:8080'"));
    let address = format!("http://user:pw@{}", proxy.address);
    let mcp = behind(Some(address), &mut dsh.command(["mcp"]));
    for url in ["http://api.test/a?b", "http://api.test:81/", "http://a.b.cdn.test:8080/"] {
        assert_eq!(fetch(&mcp, url), Ok(json!("hello")));
        let [head] = &proxy.asked()[..] else { panic!("one request") };
        assert_mentions(head, &format!("get {url} http/1.1"));
        assert_mentions(head, "proxy-authorization: basic dxnlcjpwdw==");
    }
    for (url, host) in [
        ("http://other.test/", "other.test"),
        ("http://cdn.test:8080/", "cdn.test"),
        ("http://a.cdn.test/", "a.cdn.test:80"),
        ("http://sub.api.test/", "sub.api.test"),
        (&proxy.url(), &proxy.address.to_string()),
    ] {
        assert_mentions(&fetch(&mcp, url).unwrap_err(), &format!("--network {host}`"));
    }
    assert_eq!(proxy.asked(), [""; 0]);
    mcp.call("variable", json!({ "name": "ALL_PROXY" })).error("TOOL_FAILED");
}

#[test]
fn a_request_cannot_have_the_proxy_fetch_another_host() {
    let (proxy, dsh) = (Site::start(), errands("api.test"));
    let mcp = behind(Some(proxy.url()), &mut dsh.command(["mcp"]));
    let send = |requests: &str| {
        let script = format!(
            "trap : PIPE; exec 3<>/dev/tcp/api.test/80; printf '{requests}' >&3; cat <&3; true"
        );
        mcp.call("run", json!({ "command": format!("bash -c \"{script}\"") })).value();
        proxy.asked()
    };
    let asked = send(r"GET /a HTTP/1.0\r\nHost: other.test\r\n\r\n");
    assert_eq!(asked, ["get http://api.test/a http/1.0\nhost: api.test"]);
    let second = r"GET http://other.test/ HTTP/1.1\r\nConnection: close\r\n\r\n";
    let asked = send(&format!(r"GET /a HTTP/1.1\r\nHost: api.test\r\n\r\n{second}"));
    assert!(!asked.is_empty() && !asked.concat().contains("other.test"), "{asked:?}");
}

#[test]
fn a_listed_name_is_reached_directly_unless_it_leads_to_this_machine_unasked() {
    let (site, dsh) = (Site::at("127.0.0.2"), errands("'*.test'"));
    let mcp = behind(None, &mut dsh.on_lesser_machine(&["-DRESOLVES"], &["mcp"]));
    let url = format!("http://api.test:{}/", site.port());
    let refusal = fetch(&mcp, &url).unwrap_err();
    mcp.wait_for_log("it is at 127.0.0.2, which is not listed");
    assert_eq!(site.asked(), [""; 0]);
    dsh.follow(&refusal).success();
    wait_until("the grant", || fetch(&mcp, &url).is_ok());
    let body = "字".repeat(1 << 20);
    assert!(mcp.call("fetch", json!({ "url": url, "body": body })).value() == body);
}

#[test]
fn it_may_serve_on_loopback_and_reach_its_own_server() {
    let dsh = errands("api.test");
    let mcp = dsh.mcp();
    let port = mcp.call("serve", json!({})).value().as_u64().unwrap() as u16;
    for host in ["localhost", "127.0.0.1", "app.localhost"] {
        assert_eq!(fetch(&mcp, &format!("http://{host}:{port}/")), Ok(json!("mine")));
    }
    assert!(TcpStream::connect(("127.0.0.1", port)).is_ok());
}

#[test]
fn it_is_not_kept_from_accepting_while_it_connects_to_itself() {
    let script = "const net = require('net'); let left = 8;
        const server = net.createServer((it) => it.end()).listen({port: 0, backlog: 1}, () => {
            for (let i = left; i--; ) net.connect(server.address().port, '127.0.0.1', () => --left || process.exit());
        })";
    errands("api.test").call("run", json!({ "command": format!("node -e \"{script}\"") })).value();
}

#[test]
fn a_socket_keeps_what_was_done_to_it_before_it_connected() {
    let site = Site::start();
    let dsh = user_with(Kind::Native, &format!("network: ['{}']", site.address));
    Probes(dsh.mcp()).may("tcp prepared", site.port());
}

#[test]
fn listening_beside_another_server_does_not_open_it() {
    let (site, dsh) = (Site::start(), errands("api.test"));
    let script = format!(
        "require('net').createServer().listen({0}, '127.0.0.3', () => fetch('{1}').then(
            () => process.exit(0), () => process.exit(7)))",
        site.port(),
        site.url(),
    );
    let failure = dsh.call("run", json!({ "command": format!("node -e \"{script}\"") }));
    assert_mentions(&failure.error("TOOL_FAILED"), &format!("--network {}", site.address));
    assert_eq!(site.asked(), [""; 0]);
}

#[test]
fn where_it_cannot_be_held_to_the_list_it_has_no_network_and_says_so() {
    let site = Site::start();
    let dsh = errands(&format!("'{}'", site.address));
    let lesser = |args: &[&str]| dsh.on_lesser_machine(&["-DSUPERVISED"], args);
    let mcp = Mcp::start(&mut lesser(&["mcp"]));
    fetch(&mcp, &site.url()).unwrap_err();
    mcp.wait_for_log("so it has no network");
    assert_eq!(site.asked(), [""; 0]);
    let rows = Run::of(&mut lesser(&["plugin", "list", "--json"])).success().json();
    assert_eq!(rows[0]["unenforced"][0], "hosts");
}

#[test]
fn a_manifest_gets_no_host_that_was_not_recorded() {
    let dsh = errands("a.test, '*.b.test'");
    for (asked, given) in [
        ("true", json!(["a.test", "*.b.test"])),
        ("[a.test:443, c.test, x.b.test]", json!(["a.test:443", "x.b.test"])),
        ("no", json!(false)),
    ] {
        dsh.create(Plugin::errands(Some(&format!("network: {asked}"))));
        assert_eq!(dsh.plugin("errands")["permissions"]["network"], given);
    }
}

#[test]
fn what_is_not_a_host_is_refused_with_its_line() {
    let dsh = Dsh::new();
    for (network, cause) in [
        ("['https://a.test/']", "the host alone"),
        ("['a.test:https']", "a port is a number"),
        ("[a.test：443]", "full-width"),
        ("[a.test, *.b.test]", "quote it: \"*.b.test\""),
        ("a.test", "a list of hosts"),
    ] {
        let plugin = Plugin::errands(Some(&format!("network: {network}")));
        dsh.add(plugin).fails_with(cause).warns("cordis.yml");
    }
}
