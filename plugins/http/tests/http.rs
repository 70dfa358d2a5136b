//! The address rule is tested on values. Every request goes to a server that its test started.

#[path = "../src/address.rs"]
mod address;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use dsh_sdk::prelude::*;
use dsh_sdk::testing::{Setup, TestPlugin};
use flate2::{Compression, write::GzEncoder};

use address::AddressRule;

struct Server {
    address: SocketAddr,
    connections: Arc<AtomicUsize>,
}

impl Server {
    /// `answer` gets each request's path.
    fn start(ip: &str, answer: impl Fn(&str, &mut TcpStream) + Send + 'static) -> Self {
        let listener = TcpListener::bind((ip, 0)).unwrap();
        let server = Self { address: listener.local_addr().unwrap(), connections: Arc::default() };
        let connections = server.connections.clone();
        thread::spawn(move || {
            for mut socket in listener.incoming().flatten() {
                connections.fetch_add(1, Ordering::SeqCst);
                let lines = BufReader::new(&socket).lines().map_while(Result::ok);
                let head: String = lines.take_while(|line| !line.is_empty()).collect();
                answer(head.split(' ').nth(1).unwrap_or_default(), &mut socket);
            }
        });
        server
    }

    fn of(content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        let (head, body) = (format!("200 OK\r\nContent-Type: {content_type}"), body.into());
        Self::start("127.0.0.1", move |_, socket| reply(socket, &head, &body))
    }

    fn get(&self, path: &str) -> Value {
        json!({ "url": format!("http://{}{path}", self.address) })
    }

    fn connections(&self) -> usize {
        self.connections.load(Ordering::SeqCst)
    }
}

fn reply(socket: &mut TcpStream, head: &str, body: &[u8]) {
    let _ = write!(socket, "HTTP/1.1 {head}\r\nConnection: close\r\n\r\n");
    let _ = socket.write_all(body);
}

/// Sends `/to/X` on to X, and `/circle` to itself.
fn redirector() -> Server {
    Server::start("127.0.0.1", |path, socket| match path.strip_prefix("/to/") {
        Some(target) => reply(socket, &format!("302 Found\r\nLocation: {target}"), b""),
        None if path == "/circle" => reply(socket, "307 Again\r\nLocation: circle", b""),
        None => reply(socket, "404 Not Found", b"nothing here"),
    })
}

fn local() -> Setup {
    TestPlugin::setup().set("allowAddresses", json!(["127.0.0.1"]))
}

#[test]
fn it_passes_the_strict_check() {
    assert_eq!(TestPlugin::load().check(), [] as [Value; 0]);
}

#[test]
fn only_public_addresses_pass_the_rule() {
    let rule = AddressRule::allowing(&[]).unwrap();
    for (kind, addresses) in [
        (Some("loopback"), "127.0.0.1 127.255.0.9 0.0.0.0 :: ::1 ::ffff:127.0.0.1 2002:7f00:1::"),
        (Some("private"), "10.0.0.1 172.16.0.0 172.31.255.255 192.168.1.1 100.64.0.0 100.127.0.1"),
        (Some("private"), "fc00::1 fdff::1 fec0::1 ::ffff:10.0.0.1 64:ff9b::192.168.0.1"),
        (Some("link-local"), "169.254.0.1 fe80::1 febf::1 ::ffff:169.254.0.1"),
        (Some("reserved"), "224.0.0.1 255.255.255.255 198.18.0.1 192.0.0.8 203.0.113.1"),
        (Some("reserved"), "ff02::1 2001::1 2001:db8::1 ::10.0.0.1 64:ff9b:1::1"),
        (None, "11.0.0.1 172.15.255.255 172.32.0.0 100.63.0.1 100.128.0.0 223.1.1.1"),
        (None, "2600::1 2001:200::1 ::ffff:11.0.0.1 64:ff9b::11.0.0.1"),
    ] {
        for address in addresses.split(' ') {
            assert_eq!(rule.refusal(address.parse().unwrap()), kind, "{address}");
        }
    }
}

#[test]
fn the_setting_allows_no_more_than_it_names() {
    let rule = AddressRule::allowing(&["10.1.0.0/16".into(), "::1".into()]).unwrap();
    let passes = |address: &str| rule.refusal(address.parse().unwrap()).is_none();
    assert_eq!(["10.1.2.3", "::ffff:10.1.2.3", "::1"].map(passes), [true; 3]);
    assert_eq!(["10.2.0.1", "127.0.0.1"].map(passes), [false; 2]);
    let refusal = TestPlugin::setup().set("allowAddresses", json!(["lan"])).try_load().err();
    assert!(refusal.unwrap().to_string().contains("`lan` is not an address"));
}

#[test]
fn loopback_is_refused_however_it_is_spelled() {
    let (plugin, server) = (TestPlugin::load(), Server::of("text/plain", "hidden"));
    for host in ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"] {
        let url = format!("http://{host}:{}/", server.address.port());
        let message = plugin.error("http_fetch", json!({ "url": url }), Code::Denied);
        assert!(message.contains("loopback") && message.contains("allowAddresses"), "{message}");
    }
    assert_eq!(server.connections(), 0);
}

#[test]
fn each_redirect_is_checked_and_counted() {
    let (plugin, server) = (local().set("maxRedirects", 2).load(), redirector());
    plugin.error("http_fetch", server.get("/circle"), Code::LimitExceeded);
    assert_eq!(server.connections(), 3);

    let by_name = format!("http://localhost:{}/end", server.address.port());
    let fetched = plugin.value("http_fetch", server.get(&format!("/to//to/{by_name}")));
    assert_eq!([&fetched["url"], &fetched["text"]], [&by_name, "nothing here"]);
    assert_eq!(fetched["status"], 404);

    let other = Server::start("127.0.0.2", |_, socket| reply(socket, "200 OK", b"hidden"));
    let file = plugin.write("own", "hidden");
    for target in [format!("http://{}/", other.address), format!("file://{}", file.display())] {
        plugin.error("http_fetch", server.get(&format!("/to/{target}")), Code::Denied);
    }
    assert_eq!(other.connections(), 0);
}

#[test]
fn an_http_proxy_in_the_environment_is_not_used() {
    let (proxy, server) = (Server::of("text/plain", "proxied"), Server::of("text/plain", "direct"));
    let url = format!("http://{}", proxy.address);
    let setup = local().env("http_proxy", &url).env("HTTP_PROXY", &url).env("ALL_PROXY", &url);
    let plugin = setup.env("no_proxy", "").env("NO_PROXY", "").load();
    assert_eq!(plugin.value("http_fetch", server.get("/"))["text"], "direct");
    assert_eq!(proxy.connections(), 0);
}

#[test]
fn a_socks_proxy_is_given_only_addresses_that_the_rule_admits() {
    let (listener, server) = (TcpListener::bind("127.0.0.1:0").unwrap(), redirector());
    let port = listener.local_addr().unwrap().port();
    // It answers in the server's place, with the address that it was asked for.
    thread::spawn(move || {
        for mut socket in listener.incoming().flatten() {
            let mut request = [0; 10];
            socket.read_exact(&mut request[..3]).unwrap();
            socket.write_all(&[5, 0]).unwrap();
            socket.read_exact(&mut request).unwrap();
            socket.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).unwrap();
            BufReader::new(&socket).lines().map_while(Result::ok).find(String::is_empty);
            reply(&mut socket, "200 OK", format!("{:?}", &request[4..8]).as_bytes());
        }
    });
    let far = Server::start("127.0.0.2", |_, socket| reply(socket, "200 OK", b"direct"));
    for scheme in ["socks5", "socks5h", "socks"] {
        let setup = TestPlugin::setup().env("ALL_PROXY", format!("{scheme}://localhost:{port}"));
        let setup = setup.env("NO_PROXY", "").set("allowAddresses", json!(["127.0.0.0/30"]));
        let plugin = setup.load();
        assert_eq!(plugin.value("http_fetch", far.get("/"))["text"], "[127, 0, 0, 2]");
        assert_eq!(plugin.value("http_fetch", server.get("/"))["text"], "nothing here");
    }
    let setup = TestPlugin::setup().env("ALL_PROXY", format!("socks5h://localhost:{port}"));
    let plugin = setup.env("NO_PROXY", "").load();
    plugin.error("http_fetch", far.get("/"), Code::Denied);
    assert_eq!(far.connections(), 0);
}

#[test]
fn a_proxys_made_up_address_is_refused_with_the_range_that_allows_them_all() {
    let admit = |allowed: &[String], address: &str| {
        AddressRule::allowing(allowed).unwrap().admit("example.com", address.parse().unwrap())
    };
    for address in ["198.18.0.7", "198.19.255.1", "::ffff:198.18.0.7"] {
        let refusal = admit(&[], address).unwrap_err().to_string();
        assert!(refusal.contains("add 198.18.0.0/15 to the setting allowAddresses"), "{refusal}");
        assert!(admit(&["198.18.0.0/15".into()], address).is_ok());
    }
}

#[test]
fn html_becomes_readable_text() {
    let html = r##"<!doctype html><title> Tea &amp; cake </title><style>p { color: red }</style>
        <script>if (a < b) write("<p>no")</script><svg><title>icon</title></svg>
        <h2>菜单</h2><p>Some  <b>bold</b>ness,&nbsp;a <a href="../more?a=1&amp;b"> link </a>
        <a href="#top">up</a><br><img alt="A cup"><!-- unseen -->
        <ol><li>one<ul><li>inner</ul><li>two</ol>
        <table><tr><th>a<th>b<tr><td>1<td>2</table><pre>x  &lt; y
  z</pre>end"##;
    let (plugin, server) = (local().load(), Server::of("text/html", html));
    let mut args = server.get("/menu/today/");
    let page = plugin.value("http_fetch", &args);
    assert_eq!(page["title"], "Tea & cake");
    let expected = format!(
        "## 菜单\n\nSome boldness, a [link](http://{}/menu/more?a=1&b) up\nA cup\n\n\
         1. one\n  - inner\n2. two\n\n| a | b |\n| 1 | 2 |\n\n```\nx  < y\n  z\n```\n\nend",
        server.address
    );
    assert_eq!(page["text"], expected);
    args["raw"] = json!(true);
    assert_eq!(plugin.value("http_fetch", args)["text"], html);

    let deep = Server::of("text/html", "<div><ul>".repeat(20_000) + "bottom");
    assert_eq!(plugin.value("http_fetch", deep.get("/"))["text"], "bottom");
}

#[test]
fn a_page_keeps_its_meaning_as_text() {
    let plugin = local().load();
    for (html, text) in [
        ("<table><tr><td><td>a<td><tr><td colspan=2>b<td>c</table>", "| | a | |\n| b | | c |"),
        ("<table><tr><td><p>a<p>b<td><div>c</div><tr><td>d<br>e<td>f", "| a b | c |\n| d e | f |"),
        ("a<svg><title/><style/><path/></svg> b<script src=x /> c", "a b c"),
        ("10<sup>6</sup> H<sub>2</sub>O<sup></sup>", "10<sup>6</sup> H<sub>2</sub>O"),
        ("<del>$20</del><ins>$10</ins>", "~~$20~~$10"),
        ("<ol start=5><li>a<li>b<li value=9>c<li>d", "5. a\n6. b\n9. c\n10. d"),
        ("<div hidden><div>no</div>no</div>a <input hidden>b <i hidden=until-found>c", "a b c"),
        ("<p hidden>no<p>a<ul><li hidden>no<li>b<li hidden><b>no</ul>c", "a\n\n- b\n\nc"),
        ("<table><tr hidden><td>no<tr><td hidden>no<td>a</table>", "| a |"),
    ] {
        let server = Server::of("text/html", html);
        assert_eq!(plugin.value("http_fetch", server.get("/"))["text"], text, "{html}");
    }
}

#[test]
fn the_encoding_comes_from_the_mark_the_header_or_the_page() {
    let plugin = local().load();
    let gbk = |text| encoding_rs::GBK.encode(text).0.into_owned();
    for (content_type, body) in [
        ("text/plain; charset=gbk", "\u{feff}你好".into()),
        ("text/plain; charset=\"GB2312\"", gbk("你好")),
        ("text/html", gbk("<meta charset='gbk'>你好")),
        ("text/html", gbk("<META HTTP-EQUIV=Content-Type CONTENT='text/html; CHARSET=gbk'>你好")),
        ("text/html", "<script charset=gbk></script><meta charset=utf-8>你好".into()),
        ("text/html", "<!-- <meta charset=gbk> --><meta content='charset=gbk'>你好".into()),
        ("application/xhtml+xml", gbk("<?xml version='1.0' encoding='GBK'?>你好")),
        ("", "<html>你好".into()),
    ] {
        let server = Server::of(content_type, body);
        assert_eq!(plugin.value("http_fetch", server.get("/"))["text"], "你好", "{content_type}");
    }
}

#[test]
fn a_long_text_is_read_in_parts() {
    let (plugin, server) = (local().load(), Server::of("text/plain", "长".repeat(50_000) + "end"));
    let mut args = server.get("/");
    args["offset"] = plugin.value("http_fetch", &args)["nextOffset"].take();
    let rest = plugin.value("http_fetch", args);
    assert_eq!((&rest["text"], &rest["truncated"]), (&json!("end"), &json!(false)));
}

#[test]
fn a_binary_body_is_attached_whole_or_not_at_all() {
    let plugin = local().set("maxBytes", 4).load();
    let output =
        plugin.call("http_fetch", Server::of("image/png", b"\x89\0\0\0").get("/")).unwrap();
    assert_eq!(output.attachments[0].media_type, "image/png");
    assert_eq!(fs::read(&output.attachments[0].path).unwrap(), b"\x89\0\0\0");
    plugin.error("http_fetch", Server::of("image/png", [0; 5]).get("/"), Code::LimitExceeded);
}

#[test]
fn an_endless_body_and_a_gzip_bomb_are_cut() {
    let endless = Server::start("127.0.0.1", |_, socket| {
        reply(socket, "200 OK", b"");
        while socket.write_all(&[b'a'; 4096]).is_ok() {}
    });
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&vec![b'a'; 500_000]).unwrap();
    let bomb = Server::of("text/plain\r\nContent-Encoding: gzip", gzip.finish().unwrap());
    let plugin = local().set("maxBytes", 1000).load();
    for server in [endless, bomb] {
        let fetched = plugin.value("http_fetch", server.get("/"));
        assert_eq!(fetched["text"], "a".repeat(1000));
        assert_eq!(fetched["truncated"], true);
    }
}

#[test]
fn a_stalled_body_times_out_and_other_failures_say_why() {
    let stalled = Server::start("127.0.0.1", |_, socket| {
        reply(socket, "200 OK", b"so far");
        let _ = std::io::copy(socket, &mut std::io::sink());
    });
    let hasty = local().set("timeoutMs", 100).load();
    assert!(hasty.error("http_fetch", stalled.get("/"), Code::ToolTimeout).contains("timeoutMs"));

    let (plugin, mute) = (local().load(), Server::start("127.0.0.1", |_, _| {}));
    assert!(plugin.error("http_fetch", mute.get("/"), Code::ToolFailed).contains("cannot reach"));
    plugin.error("http_fetch", json!({ "url": "no scheme" }), Code::InvalidArgs);
}
