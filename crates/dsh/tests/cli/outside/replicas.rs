//! Two replicas behind nginx, configured as `docs/deploy.md` says.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use rustix::process::Signal;
use serde_json::json;
use tokio_util::sync::CancellationToken;

use super::installed;
use crate::harness::{Dsh, Plugin, Running, assert_mentions, repository, wait_until};
use crate::mcp_http::{Client, NEWEST, Replica, text};
use crate::tokens;

const CLIENTS: usize = 4;
const TALLY: &str = "import { appendFileSync } from 'node:fs';
    export function apply(ctx) {
        const execute = async ({ id }) => {
            appendFileSync('journal', `${id}\\n`);
            await new Promise((resolve) => setTimeout(resolve, 10));
            return id;
        };
        ctx.tools.register({ name: 'tally', description: 'tally', execute, isConcurrencySafe: () => true });
    }";

/// Stopped by SIGTERM, since killing it would leave its workers.
struct Nginx(Option<Running>);

impl Nginx {
    /// Only the addresses differ from the page's.
    fn start(dsh: &Dsh, front: &str, replicas: [&str; 2]) -> Self {
        let page = fs::read_to_string(repository().join("docs/deploy.md")).unwrap();
        let mut site =
            page.split("```").find_map(|block| block.strip_prefix("nginx")).unwrap().to_owned();
        let shown = ["127.0.0.1:8080;", "127.0.0.1:3081 ", "127.0.0.1:3082 "];
        for (shown, used) in shown.into_iter().zip([front, replicas[0], replicas[1]]) {
            assert_mentions(&site, shown);
            site = site.replace(shown, &shown.replace(shown.trim_end_matches([';', ' ']), used));
        }
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let folders = folders.map(|kind| format!("{kind}_temp_path {kind};")).concat();
        let main =
            format!("daemon off; pid pid; events {{}} http {{ access_log off; {folders} {site} }}");
        dsh.write("nginx/nginx.conf", main);
        let mut command = dsh.program(installed("bin/nginx").to_str().unwrap());
        command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(dsh.path("nginx"));
        let nginx = Self(Some(Running::start(&mut command)));
        wait_until("nginx to listen", || TcpStream::connect(front).is_ok());
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let nginx = self.0.take().unwrap();
        nginx.signal(Signal::TERM);
        eprint!("{}", nginx.finish().stderr);
    }
}

#[test]
#[ignore = "needs nginx: run .ci/outside"]
fn restarting_replicas_in_turn_loses_no_call_and_repeats_none() {
    let dsh = Dsh::with(Plugin::script("tally", "index.mjs", TALLY));
    let replicas = [(); 2].map(|()| Replica::start(&dsh, "127.0.0.1:0", &[]));
    let front = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let _nginx =
        Nginx::start(&dsh, &front, replicas.each_ref().map(|it| it.client.address.as_str()));
    let (client, answered) = (Client::of(&front), [const { AtomicUsize::new(0) }; CLIENTS]);
    let over = CancellationToken::new();

    thread::scope(|scope| {
        let _ends = over.drop_guard_ref();
        for (n, count) in answered.iter().enumerate() {
            let (client, over) = (&client, &over);
            scope.spawn(move || {
                let _ends = over.drop_guard_ref();
                while !over.is_cancelled() {
                    let id = format!("{n}-{}", count.load(Relaxed));
                    assert_eq!(client.call("tally", json!({ "id": id })), id);
                    count.fetch_add(1, Relaxed);
                }
            });
        }
        let let_calls_pass = || {
            for count in &answered {
                let goal = count.load(Relaxed) + 5;
                wait_until("more calls", || count.load(Relaxed) >= goal || over.is_cancelled());
            }
        };
        let restart = |replica: Replica| {
            let_calls_pass();
            replica.process.wait_for(r#""event":"call""#);
            let address = replica.client.address.clone();
            replica.stop().success();
            let_calls_pass();
            Replica::start(&dsh, &address, &[])
        };
        let replicas = replicas.map(restart).map(restart).map(restart);
        let_calls_pass();
        over.cancel();
        replicas
    });

    let sent = answered
        .iter()
        .enumerate()
        .flat_map(|(n, count)| (0..count.load(Relaxed)).map(move |i| format!("{n}-{i}")));
    let (mut sent, mut ran) = (sent.collect::<Vec<_>>(), dsh.journal());
    sent.sort();
    ran.sort();
    assert_eq!(ran, sent);
}

#[test]
#[ignore = "needs nginx: run .ci/outside"]
fn a_named_token_and_its_approvals_hold_on_every_replica() {
    let dsh = Dsh::with(Plugin::script("tally", "index.mjs", TALLY));
    dsh.run(["tool", "ask", "tally"]).success();
    let replicas = [(); 2].map(|()| Replica::start(&dsh, "127.0.0.1:0", &[]));
    let front = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let _nginx =
        Nginx::start(&dsh, &front, replicas.each_ref().map(|it| it.client.address.as_str()));
    let ann = Client::of(&front).holding(&tokens::create(&dsh, "ann", &["tally"]));
    // nginx takes the replicas in turn, so each answer goes to the one that has not asked.
    for id in ["a", "b"] {
        let call = ann.approved(json!({ "name": "tally", "arguments": { "id": id } }));
        assert_eq!(text(&ann.call_in(NEWEST, call.clone())), id);
        for _ in 0..3 {
            assert_mentions(&text(&ann.call_in(NEWEST, call.clone())), "used already");
        }
    }
    assert_eq!(dsh.journal(), ["a", "b"]);
    dsh.run(["token", "remove", "ann"]).success();
    for replica in replicas {
        ann.list().refuses(401, "token");
        replica
            .process
            .wait_for(r#""caller":"ann","tool":"tally","plugin":"tally","outcome":"OK""#);
        Client::of(&front).list().is(200);
    }
}
