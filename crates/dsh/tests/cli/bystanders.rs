//! One thread routes every call, so nothing slow or unbounded may happen on it.

use std::fs::{self, File};
use std::io::Write;
use std::sync::mpsc;

use rustix::fs::{CWD, FileType, Mode, mknodat};
use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, Model, Plugin, Reply, Response, Web, assert_mentions, wait_until};

/// Enough of a GIF to be known as one, and the same in base64.
const GIF: [&str; 2] = ["GIF89a", "R0lGODlh"];

/// A page with the lab, and a finished session that has an image. Gives the session's route.
fn page_with_a_session() -> (Dsh, Model, Web, String) {
    let (dsh, model) = (Dsh::with(Plugin::lab("lab")), Model::new(["one", "two"].map(Reply::text)));
    dsh.use_model(&model, "");
    let web = dsh.web();
    let started = web.post("/api/sessions", json!({ "text": "Look", "images": [GIF[1]] })).json();
    let session = format!("/api/sessions/{}", started["id"].as_str().unwrap());
    web.wait_for(&session, |shown| shown["running"] == false);
    (dsh, model, web, session)
}

#[track_caller]
fn assert_serves(web: &Web) {
    assert_eq!(web.post("/api/tools/version/call", json!({})).json()["value"], 1);
}

#[test]
fn a_call_does_not_wait_for_a_session_to_be_written() {
    let (dsh, _model, web, _) = page_with_a_session();
    let other_process =
        rusqlite::Connection::open(dsh.path("home/data/sessions/sessions.db")).unwrap();
    other_process.execute_batch("BEGIN IMMEDIATE").unwrap();
    let folders = || fs::read_dir(dsh.path("home/data/sessions")).unwrap().count();
    let before = folders();
    let sending = web.begin("POST", "/api/sessions", &[], r#"{"text": "Hello"}"#);
    wait_until("the new session's folder", || folders() > before);
    assert_serves(&web);
    // Had the call waited for the write, that would have given up by now.
    other_process.execute_batch("COMMIT").unwrap();
    Response::read(sending).is(200);
}

#[test]
fn a_call_does_not_wait_for_the_images_of_a_request() {
    let (dsh, model, web, session) = page_with_a_session();
    let mut files = dsh.files("home/data/sessions").into_iter();
    let copy = files.find(|file| file.extension() == Some("gif".as_ref())).unwrap();
    // A pipe stands for a disk that is as slow as the test likes.
    fs::remove_file(&copy).unwrap();
    mknodat(CWD, &copy, FileType::Fifo, Mode::RWXU, 0).unwrap();
    let (opened, pipe) = mpsc::channel();
    std::thread::spawn(move || opened.send(File::create(copy).unwrap()));
    let sending = web.begin("POST", &format!("{session}/messages"), &[], r#"{"text": "Again"}"#);
    let mut being_read = None;
    wait_until("dsh to open the image", || {
        being_read = pipe.try_recv().ok();
        being_read.is_some()
    });
    assert_serves(&web);
    being_read.unwrap().write_all(GIF[0].as_bytes()).unwrap();
    Response::read(sending).is(200);
    model.wait_for_requests(2);
    assert_eq!(model.last().images().len(), 1);
}

/// Its tool `run` answers with the value of an expression, which can use `ctx` and `frame`.
fn evaluator(at_load: &str) -> Plugin {
    let source = format!(
        r#"import {{ existsSync, readFileSync, unlinkSync, writeSync }} from "node:fs";
        // The worker's socket is the first number on its command line.
        const words = readFileSync("/proc/self/cmdline", "utf8").split("\0");
        const socket = Number(words.find((word) => /^\d+$/.test(word)));
        function frame(header, bytes) {{
          const json = JSON.stringify(header), all = Buffer.alloc(8 + json.length + bytes);
          all.writeUInt32LE(json.length, 0), all.writeUInt32LE(bytes, 4), all.write(json, 8);
          for (let at = 0; at < all.length; ) try {{ at += writeSync(socket, all, at); }} catch {{}}
        }}
        export function apply(ctx) {{
          {at_load};
          ctx.tools.register({{ name: "run", execute: ({{ code }}, exec) => eval(code) ?? null }});
        }}"#
    );
    Plugin::script("js", "index.mjs", source)
}

#[track_caller]
fn run(mcp: &Mcp, code: &str) -> Value {
    mcp.call("run", json!({ "code": code })).value()
}

/// The share of the host's processor time during `work` that its first thread has used.
fn share_of_first_thread(mcp: &Mcp, work: impl FnOnce()) -> f64 {
    let ticks = |folder: &String| {
        let stat = fs::read_to_string(format!("{folder}/stat")).unwrap();
        let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
        fields.skip(11).take(2).map(|field| field.parse::<f64>().unwrap()).sum::<f64>()
    };
    let folders = [format!("/proc/{0}/task/{0}", mcp.pid()), format!("/proc/{}", mcp.pid())];
    let before = folders.each_ref().map(ticks);
    work();
    let after = folders.each_ref().map(ticks);
    (after[0] - before[0]) / (after[1] - before[1])
}

#[test]
fn a_late_schema_is_compiled_on_another_thread_and_so_is_a_large_one_at_its_first_call() {
    let dsh = Dsh::with(evaluator(""));
    let mcp = dsh.mcp();
    run(&mcp, "1");
    let register = "const fields = Array.from({ length: 20000 }, (_, n) => [`p${n}`, { type: 'string' }]);
        const schema = { type: 'object', properties: Object.fromEntries(fields) };
        ctx.tools.register({ name: 'late', inputSchema: schema, outputSchema: schema, execute: () => ({}) }), 1";
    let registering = share_of_first_thread(&mcp, || {
        run(&mcp, register);
        mcp.wait_for_list_change();
    });
    let calling = share_of_first_thread(&mcp, || _ = mcp.call("late", json!({})).value());
    assert!(registering < 0.3 && calling < 0.3, "{registering}, {calling}");
}

#[test]
fn no_more_is_read_of_a_file_that_a_worker_names_than_it_has_sent() {
    const SIZE: u64 = 256 << 20;
    let dsh = Dsh::new();
    let naming = |file| {
        File::create(dsh.path(file)).unwrap().set_len(SIZE).unwrap();
        format!("frame({}, 0)", json!({ "imported": { "path": dsh.path(file) } }))
    };
    let read_by = |mcp: &Mcp| {
        let counts = fs::read_to_string(format!("/proc/{}/io", mcp.pid())).unwrap();
        counts.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    };
    // The file is not what was sent, so the plugin loads again, and then names nothing.
    let at_load = format!("if (existsSync('once')) unlinkSync('once'), {}", naming("early"));
    dsh.add(evaluator(&at_load).yaml("start: eager")).success();
    dsh.write("once", "");
    let mcp = dsh.mcp();
    mcp.wait_for_log("Reloaded js");
    assert!(read_by(&mcp) < SIZE);
    run(&mcp, &naming("late"));
    assert!(read_by(&mcp) < SIZE);
}

#[test]
fn what_a_worker_says_that_it_has_imported_is_bounded() {
    let flood = |count, bytes| {
        format!(
            "for (let n = 0; n < {count}; n++) frame({{ imported: {{ path: `/absent/${{n}}` }} }}, {bytes})"
        )
    };
    for flood in [flood(5, 16 << 20), flood(10_001, 0)] {
        let dsh = Dsh::new();
        dsh.add(evaluator(&flood)).fails_with("64 MiB or 10000 files");
        dsh.add(evaluator("")).success();
        let mcp = dsh.mcp();
        run(&mcp, &flood);
        mcp.wait_for_log("later ones are not watched");
    }
}

#[test]
fn a_worker_that_sends_more_content_than_a_result_may_hold_is_stopped() {
    let dsh = Dsh::with(evaluator(""));
    dsh.limit("resultBytes: 100000");
    let mcp = dsh.mcp();
    for (block, count, bytes) in
        [("'text'", 3, 40_000), ("{ file: { media: 'a/b' } }", 3, 40_000), ("'value'", 1000, 0)]
    {
        let code = format!(
            "for (let n = 0; n < {count}; n++) frame({{ content: {{ call: exec.token.call, block: {block} }} }}, {bytes})"
        );
        assert_mentions(
            &mcp.call("run", json!({ "code": code })).error("LIMIT_EXCEEDED"),
            "100000 bytes",
        );
    }
}

#[test]
fn a_value_and_a_rendering_count_too_whatever_the_worker_says() {
    let dsh = Dsh::with(evaluator(""));
    dsh.limit("resultBytes: 100000");
    let mcp = dsh.mcp();
    let file = "frame({ content: { call, block: { file: { media: 'a/b' } } } }, 60000)";
    for last in ["complete", "render"] {
        let code = format!(
            "const {{ call }} = exec.token; {file}; frame({{ {last}: {{ call }} }}, 60000)"
        );
        let refusal = mcp.call("run", json!({ "code": code })).error("LIMIT_EXCEEDED");
        assert_mentions(&refusal, "100000 bytes");
    }
}

/// Registers tools whose schemas take seconds to compile, and withdraws each to stay within the limits.
const SLOW_REGISTRATION: &str = r"
    for (let n = 0; n < 40; n++) {
        const properties = { text: { type: 'string', pattern: `^\\p{L}{1,40}${n}$` } };
        ctx.tools.register({ name: 'late', inputSchema: { type: 'object', properties }, execute() {} })();
    }
    ctx.logger.info('registered');";

#[test]
fn an_answer_behind_a_slow_definition_outlives_its_worker() {
    let dsh = Dsh::with(evaluator(""));
    let code = format!("{SLOW_REGISTRATION} setTimeout(() => process.exit(), 30); 'done'");
    assert_eq!(dsh.call("run", json!({ "code": code })).value(), "done");
}

#[test]
fn a_cancelled_call_that_ends_behind_a_slow_definition_does_not_get_its_worker_killed() {
    let dsh = Dsh::with(evaluator(""));
    dsh.limit("applyMs: 600000");
    let mcp = dsh.mcp();
    let pid = run(&mcp, "process.pid");
    let code = format!(
        "ctx.logger.info('waiting');
        new Promise((end) => exec.signal.addEventListener('abort', () => {{ {SLOW_REGISTRATION} end(1) }}))"
    );
    let call = mcp.begin("run", json!({ "code": code }));
    mcp.wait_for_log("waiting");
    mcp.cancel(call);
    mcp.wait_for_log("registered");
    assert_eq!(run(&mcp, "process.pid"), pid);
}
