//! Real clients, unchanged, held to a list of hosts. Each name is found only by the test's proxy.

use std::fs;

use serde_json::json;

use super::{installed, patiently};
use crate::harness::{Dsh, Mcp, Plugin, Running, Site, assert_mentions};

const GO: &str = r#"package main

import ("io"; "log"; "net/http"; "os")

func main() {
    response, err := http.Get(os.Args[1])
    if err != nil { log.Fatal(err) }
    io.Copy(os.Stdout, response.Body)
}"#;

const SECURE_SITE: &str = "const { readFileSync: read } = require('fs');
    const server = require('https')
        .createServer({ key: read('key.pem'), cert: read('project/cert.pem') }, (_, it) => it.end('hello'))
        .listen(0, '127.0.0.1', () => console.log(server.address().port));";

/// Each prints what is at `$URL`.
const CLIENTS: [&str; 7] = [
    "curl -sS $URL",
    "node -e 'fetch(process.env.URL).then(it => it.text()).then(console.log)'",
    "$PYTHON -c \"import urllib.request as it; print(it.urlopen('$URL').read().decode())\"",
    "$PYTHON -c \"import requests; print(requests.get('$URL').text)\"",
    "$PYTHON -c \"import httpx; print(httpx.get('$URL').text)\"",
    "$PYTHON -c \"import aiohttp, asyncio
async def main():
    async with aiohttp.request('GET', '$URL') as it: print(await it.text())
asyncio.run(main())\"",
    "./get $URL",
];

/// A shell that may run all of them, behind `proxy`.
fn shell(dsh: &Dsh, proxy: &Site, hosts: &[&str]) -> Mcp {
    let python = installed("python/bin/python");
    let base = patiently(
        dsh.program(python.to_str().unwrap()).args(["-c", "import sys; print(sys.base_prefix)"]),
    );
    let mut add = dsh.command(["plugin", "add", &dsh.create(Plugin::bundled("shell"))]);
    add.args(["--read", base.trim(), "--read"]).arg(installed("python"));
    patiently(add.args(hosts.iter().flat_map(|host| ["--network", host])));
    let mut server = dsh.command(["mcp", "--workspace", "project"]);
    server.env("PYTHON", python).env("NO_PROXY", "");
    server.env("HTTP_PROXY", proxy.url()).env("HTTPS_PROXY", proxy.url());
    for name in ["SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"] {
        server.env(name, dsh.path("project/cert.pem"));
    }
    Mcp::start(&mut server)
}

fn certify(dsh: &Dsh) {
    fs::create_dir_all(dsh.path("project")).unwrap();
    let request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out project/cert.pem \
        -subj /CN=api.test -addext subjectAltName=DNS:api.test";
    patiently(dsh.program(installed("bin/openssl").to_str().unwrap()).args(request.split(' ')));
}

#[test]
#[ignore = "needs curl, Go and Python's clients: run .ci/outside"]
fn each_client_reaches_what_is_listed_and_is_told_the_grant_for_the_rest() {
    let (dsh, proxy, listed, other) = (Dsh::new(), Site::start(), Site::start(), Site::start());
    certify(&dsh);
    dsh.write("get.go", GO);
    let mut go = dsh.program(installed("bin/go").to_str().unwrap());
    // So that it has Go's own resolver, as released servers do.
    go.env("CGO_ENABLED", "0").env("GOCACHE", installed("").join("go-cache"));
    patiently(go.args(["build", "-o", "project/get", "get.go"]));
    let secure = Running::start(dsh.program("node").args(["-e", SECURE_SITE]));
    let port = secure.first_line();
    let mcp = shell(&dsh, &proxy, &["api.test", &format!("localhost:{}", listed.port())]);

    for client in CLIENTS {
        let get = |url: &str| {
            mcp.call("shell_run", json!({ "command": format!("export URL={url}; {client}") }))
                .value()
        };
        for (url, asked) in [
            (format!("http://localhost:{}/", listed.port()), None),
            ("http://api.test/a".into(), Some("get http://api.test/a ".into())),
            (format!("https://api.test:{port}/"), Some(format!("connect api.test:{port} "))),
        ] {
            let result = get(&url);
            assert_eq!(result["stdout"].as_str().unwrap().trim(), "hello", "{client}: {result}");
            assert_eq!(result.get("sandbox"), None, "{client}");
            let heads = proxy.asked();
            assert_eq!(heads.len(), asked.iter().len(), "{client}: {heads:?}");
            assert!(asked.is_none_or(|it: String| heads[0].starts_with(&it)), "{heads:?}");
        }
        for (url, host) in
            [("https://other.test/", "other.test"), (&other.url(), &other.address.to_string())]
        {
            let result = get(url);
            let advice = result["sandbox"].as_str().unwrap_or_else(|| panic!("{client}: {result}"));
            assert_mentions(advice, &format!("dsh-plugin-shell --network {host}`"));
        }
        assert_eq!([proxy.asked(), other.asked()].concat(), [""; 0], "{client}");
    }
}

#[test]
#[ignore = "needs openssl and Python: run .ci/outside"]
fn git_and_npm_go_by_the_proxy_too() {
    let (dsh, proxy) = (Dsh::new(), Site::start());
    certify(&dsh);
    let mcp = shell(&dsh, &proxy, &["git.test", "npm.test"]);
    let npm = "npm view thing --no-update-notifier --fetch-retries=0 --offline=false --registry";
    for (command, host, path) in
        [("git ls-remote", "git.test", "info/refs"), (npm, "npm.test", "thing")]
    {
        let run = |host| {
            mcp.call("shell_run", json!({ "command": format!("{command} http://{host}/") })).value()
        };
        assert_mentions(run("other.test")["sandbox"].as_str().unwrap(), "--network other.test`");
        assert_eq!(proxy.asked(), [""; 0]);
        run(host);
        assert_mentions(&proxy.asked()[0], &format!("get http://{host}/{path}"));
    }
}
