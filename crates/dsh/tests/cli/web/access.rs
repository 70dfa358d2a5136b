//! Who gets in.

use std::fs;

use crate::harness::{Dsh, Plugin, Web, assert_mentions, repository};

/// Each method and path, from the router's own source, so that no new one is left out.
fn routes() -> Vec<(String, String)> {
    let source = fs::read_to_string(repository().join("crates/dsh-web/src/routes/mod.rs")).unwrap();
    let mut all = Vec::new();
    for route in source.split(".route(").skip(1) {
        let path = format!("/api{}", route.split('"').nth(1).unwrap().replace(['{', '}'], ""));
        let methods = ["get", "post", "put", "patch", "delete"].into_iter();
        let methods = methods.filter(|method| route.contains(&format!("{method}(")));
        all.extend(methods.map(|method| (method.to_uppercase(), path.clone())));
    }
    assert!(all.len() > 45 && all.contains(&("POST".into(), "/api/jobs".into())), "{all:?}");
    all
}

#[test]
fn the_link_is_exchanged_for_a_cookie_that_scripts_cannot_read() {
    let dsh = Dsh::new();
    let web = dsh.web();
    let path = &web.link[web.link.find("/?").unwrap()..];
    let response = web.send_with("GET", path, &[("Cookie", "")]);
    assert_eq!(response.is(303).header("location"), "/");
    assert_mentions(response.header("set-cookie"), "; HttpOnly; SameSite=Strict");
    assert_eq!(web.get("/?token=wrong").header("set-cookie"), "");
    assert_eq!(web.get("/?token=").header("set-cookie"), "");
}

#[test]
fn every_route_needs_the_cookie_of_this_launch_and_its_own_host_and_origin() {
    let dsh = Dsh::new();
    let (web, other) = (dsh.web(), dsh.web());
    let name = web.cookie.split('=').next().unwrap();
    let stale = format!("{name}={}", other.cookie.split('=').nth(1).unwrap());
    for (method, path) in &routes() {
        for cookie in ["", &format!("{name}="), &stale] {
            web.send_with(method, path, &[("Cookie", cookie)]).refuses(401, "not signed in");
        }
        web.send_with(method, path, &[("Host", "foreign.test")]).refuses(403, "Host");
        web.send_with(method, path, &[("Origin", "http://foreign.test")]).refuses(403, "Origin");
    }
    let both = format!("{}; {}", other.cookie, web.cookie);
    web.send_with("GET", "/api/status", &[("Cookie", &both)]).is(200);
}

#[test]
fn a_foreign_host_or_origin_is_refused_even_with_the_cookie() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    let call = |name, value: &str| web.send_with("POST", "/api/tools/echo/call", &[(name, value)]);
    for host in ["foreign.test", "localhost.foreign.test", "127.0.0.1.foreign.test:3080"] {
        call("Host", host).refuses(403, "Host");
        web.send_with("GET", "/", &[("Host", host)]).refuses(403, "Host");
    }
    for origin in ["http://foreign.test", "null", "http://127.0.0.1:1"] {
        call("Origin", origin).refuses(403, "Origin");
    }
    call("Origin", &format!("http://{}", web.address)).is(200);
    call("Host", &web.address.replace("127.0.0.1", "localhost")).is(200);
}

#[test]
fn a_trusted_host_is_let_in() {
    let dsh = Dsh::new();
    let web = Web::start(&mut dsh.command(["web", "--trusted-host", "dsh.test"]));
    let headers = [("Host", "dsh.test"), ("Origin", "https://dsh.test")];
    web.send_with("GET", "/api/status", &headers).is(200);
    web.send_with("GET", "/api/status", &[("Host", "other.test")]).refuses(403, "Host");
}

#[test]
fn every_response_carries_a_strict_content_security_policy() {
    let dsh = Dsh::new();
    let web = dsh.web();
    for path in ["/", "/main.js", "/api/tools", "/missing"] {
        let response = web.get(path);
        let policy = response.header("content-security-policy");
        assert_mentions(policy, "default-src 'none'; script-src 'self';");
        assert_mentions(policy, "frame-ancestors 'none'");
        assert!(!policy.contains("unsafe") && !policy.contains('*'), "{policy}");
        assert_eq!(response.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn only_the_page_and_attachments_are_served_as_files() {
    let dsh = Dsh::new();
    dsh.write("private.js", "private");
    let web = dsh.web();
    assert_mentions(web.get("/").is(200).header("content-type"), "text/html");
    web.send_with("GET", "/api.js", &[("Cookie", "")]).is(200);
    let private = dsh.path("private.js").display().to_string();
    let encoded = private.replace('/', "%2F");
    web.get(&format!("/{private}")).is(404);
    web.get(&format!("{}{private}", "/..".repeat(20))).is(404);
    web.get(&format!("/api/attachments/{encoded}")).is(404);
    web.get(&format!("/api/attachments/a{}{encoded}", "%2F..".repeat(20))).is(404);
    web.get("/api/missing").refuses(404, "no such route");
}
