//! A search with `search.embeddings`.

use std::io::Write;
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

use tokio::net::TcpSocket;

use super::*;
use crate::harness::{Mcp, PROFILE, Run, read_request, wait_until};

const KEY: &str = "a-key-that-is-secret";

/// Gives a status and a body for the texts, or `None` to stay silent.
type Answer = fn(&[Value]) -> Option<(u16, Value)>;

struct Server {
    url: String,
    /// Each request's body, with its `authorization`.
    asked: Arc<Mutex<Vec<Value>>>,
}

impl Server {
    fn start(answer: Answer) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let server = Self { url, asked: Arc::default() };
        let (asked, mut unanswered) = (server.asked.clone(), Vec::new());
        thread::spawn(move || {
            for mut socket in listener.incoming().flatten() {
                let Ok(mut request) = read_request(&socket) else { continue };
                assert_eq!(request.path, "/v1/embeddings");
                request.body["authorization"] = json!(request.headers.get("authorization"));
                asked.lock().unwrap().push(request.body.clone());
                match answer(request.body["input"].as_array().unwrap()) {
                    Some((status, body)) => _ = write!(socket, "HTTP/1.0 {status} -\r\n\r\n{body}"),
                    None => unanswered.push(socket),
                }
            }
        });
        server
    }

    /// How many texts each request has had, since this was last asked.
    fn batches(&self) -> Vec<usize> {
        let asked = std::mem::take(&mut *self.asked.lock().unwrap());
        asked.iter().map(|body| body["input"].as_array().unwrap().len()).collect()
    }

    fn serve(&self, dsh: &Dsh) {
        dsh.run(["profile", "set", &format!("search.embeddings.baseUrl={}", self.url)]).success();
    }
}

/// To this model, an umbrella is near to rain. It lists the vectors backwards.
fn sound(texts: &[Value]) -> Option<(u16, Value)> {
    let row = |(index, text): (usize, &Value)| {
        let is_wet = ["umbrella", " rain"].iter().any(|word| text.to_string().contains(word));
        json!({ "index": index, "embedding": [if is_wet { 9 } else { 0 }, 1] })
    };
    Some((200, json!({ "data": Vec::from_iter(texts.iter().enumerate().rev().map(row)) })))
}

#[test]
fn a_tool_is_found_by_meaning_and_its_vector_is_asked_for_once() {
    let (dsh, server) = (Dsh::with(office()), Server::start(sound));
    assert_eq!(search(&dsh, "umbrella"), [""; 0]);
    server.serve(&dsh);
    dsh.run(["tool", "deny", "wipe"]).success();
    assert_eq!(search(&dsh, "umbrella"), ["weather", "pdf", "send_mail", "train"]);
    assert_eq!(server.batches(), [1, 4]);
    assert_eq!(search(&dsh, "message")[0], "send_mail");
    assert_eq!(server.batches(), [1]);

    dsh.write(dsh.files("home/cache/vectors").iter().max().unwrap(), "damaged");
    dsh.add(Plugin::defining("more", (0..40).map(|n| json!({ "name": format!("t{n}") }))))
        .success();
    assert_eq!(search(&dsh, "umbrella")[0], "weather");
    assert_eq!(server.batches(), [1, 32, 9]);
    dsh.run(["profile", "set", "search.embeddings.name=other"]).success();
    search(&dsh, "umbrella");
    assert_eq!(server.batches(), [1, 32, 12]);
}

#[test]
fn a_running_host_takes_up_the_setting() {
    let (dsh, server) = (Dsh::with(office()), Server::start(sound));
    let mcp = Mcp::start(&mut dsh.command(["mcp", "--tools", "search"]));
    let best =
        || mcp.call("find_tools", json!({ "query": "umbrella" })).value()["tools"][0].clone();
    assert_eq!(best(), Value::Null);
    server.serve(&dsh);
    wait_until("the setting", || best()["name"] == "weather");
}

#[test]
fn a_server_that_is_down_or_answers_nonsense_leaves_the_words() {
    let dsh = Dsh::with(office());
    fn each(texts: &[Value], vector: Value) -> Option<(u16, Value)> {
        Some((200, json!({ "data": vec![json!({ "embedding": vector }); texts.len()] })))
    }
    let faults: [(Answer, _); 5] = [
        (|_| Some((500, json!("out of order"))), "out of order"),
        (|_| Some((200, json!("hello"))), "no embeddings"),
        (|_| Some((200, json!({ "data": [] }))), "0 vectors for 1 texts"),
        (|texts| each(texts, json!([0, 0])), "zero"),
        (|texts| each(texts, json!(vec![1; texts.len()])), "unlike sizes"),
    ];
    let falls_back = |cause| {
        let run = dsh.run(["tool", "search", "rain", "--json"]);
        assert_eq!(names(&run.success().warns("by words alone").warns(cause).json()), ["weather"]);
    };
    for (answer, cause) in faults {
        Server::start(answer).serve(&dsh);
        falls_back(cause);
    }
    // The port stays this test's, but nothing listens on it.
    let closed = TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("http://{}", closed.local_addr().unwrap());
    Server { url, asked: Arc::default() }.serve(&dsh);
    falls_back("cannot reach");
}

#[test]
fn a_silent_server_is_waited_for_once() {
    let (dsh, server) = (Dsh::with(office()), Server::start(|_| None));
    server.serve(&dsh);
    let mcp = Mcp::start(&mut dsh.command(["mcp", "--tools", "search"]));
    for _ in 0..3 {
        let found = mcp.call("find_tools", json!({ "query": "rain" })).value();
        assert_eq!(names(&found["tools"]), ["weather"]);
        assert_mentions(found["warning"].as_str().unwrap(), "only words");
    }
    assert_eq!(server.batches(), [1]);
    assert_eq!(mcp.finish().stderr.matches("has not answered in 3 s").count(), 1);
}

#[test]
fn the_key_goes_to_the_server_and_nowhere_else() {
    let dsh = Dsh::with(office());
    let server = Server::start(|_| Some((401, json!({ "error": format!("bad key {KEY}") }))));
    let settings = json!({ "baseUrl": server.url, "name": "small", "apiKeyEnv": "VECTOR_KEY" });
    dsh.run(["profile", "set", &format!("search.embeddings={settings}")]).success();
    dsh.run(["tool", "search", "rain"]).success().warns("VECTOR_KEY, which is not set");
    let run = Run::of(dsh.command(["tool", "search", "rain"]).env("VECTOR_KEY", KEY));
    run.success().warns("bad key ****").never_says(KEY);
    let asked =
        json!({ "input": ["rain"], "model": "small", "authorization": format!("Bearer {KEY}") });
    assert_eq!(*server.asked.lock().unwrap(), [asked]);
}

#[test]
fn a_wrong_setting_is_refused_or_warned_of() {
    let dsh = Dsh::with(office());
    for (setting, cause) in [
        ("search.embeddings.baseUrl=localhost", "not a base URL"),
        ("search.embeddings.apiKeyEnv=sk-123", "not the name of a variable"),
        ("search.embeddings.nam=a", "did you mean `name`?"),
        ("search.baseUrl=http://localhost", "`search.embeddings.baseUrl`"),
    ] {
        dsh.run(["profile", "set", setting]).fails_with(cause);
    }
    dsh.write(PROFILE, dsh.read(PROFILE) + "search:\n  embeddings: {name: small}\n");
    dsh.run(["tool", "search", "rain"]).success().says("weather").warns("has no `baseUrl`");
    dsh.run(["profile", "set", "--unset", "search"]).success();
    dsh.run(["tool", "search", "rain"]).success().never_says("warning");
}
