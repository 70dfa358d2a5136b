use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::{Duration, Instant};

use dsh_sdk::prelude::*;
use dsh_sdk::serde_json;
use dsh_sdk::testing::TestPlugin;
use rustix::process::{Pid, Signal, kill_process};

/// Starts a child, one in a session of its own, and a daemon that ignores SIGTERM.
const FAMILY: &str = r#"
    sleep 300 &
    setsid sleep 300 &
    (setsid sh -c 'trap "" TERM HUP; sleep 300 & echo >ready; wait' &)
    until [ -e ready ]; do :; done
    echo started
"#;

fn run(plugin: &TestPlugin, command: &str) -> Value {
    plugin.value("shell_run", json!({ "command": command }))
}

/// The processes in the workspace whose command lines hold `word`.
fn processes(plugin: &TestPlugin, word: &str) -> Vec<Pid> {
    let find = |entry: fs::DirEntry| {
        let is_here = entry.path().join("cwd").read_link().ok()? == plugin.workspace();
        let command = fs::read_to_string(entry.path().join("cmdline")).ok()?;
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        (is_here && command.contains(word)).then_some(pid)
    };
    fs::read_dir("/proc").unwrap().flatten().filter_map(find).collect()
}

fn parent(pid: Pid) -> Pid {
    let status = fs::read_to_string(format!("/proc/{}/status", pid.as_raw_pid())).unwrap();
    let parent = status.lines().find_map(|line| line.strip_prefix("PPid:")).unwrap();
    Pid::from_raw(parent.trim().parse().unwrap()).unwrap()
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(45);
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// An MCP client, which can see progress and cancel, with a call of [`FAMILY`] under way.
struct Client {
    dsh: Child,
    answers: BufReader<ChildStdout>,
}

impl Client {
    fn start(plugin: &TestPlugin) -> Self {
        let mut dsh = plugin.dsh();
        dsh.arg("mcp").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut dsh = dsh.spawn().unwrap();
        let mut client = Self { answers: BufReader::new(dsh.stdout.take().unwrap()), dsh };
        let info = json!({ "name": "test", "version": "1" });
        let hello =
            json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": info });
        client.send(json!({ "id": 0, "method": "initialize", "params": hello }));
        client.receive();
        client.send(json!({ "method": "notifications/initialized" }));
        let call = json!({
            "name": "shell_run",
            "arguments": { "command": format!("{FAMILY} wait"), "timeoutMs": 100_000 },
            "_meta": { "progressToken": 1 },
        });
        client.send(json!({ "id": 1, "method": "tools/call", "params": call }));
        let progress = client.receive();
        assert_eq!(progress["params"]["message"], "started", "{progress}");
        assert!(processes(plugin, "sleep").len() >= 4);
        client
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        writeln!(self.dsh.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    /// The call's own time limit bounds this wait.
    fn receive(&mut self) -> Value {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    /// The ancestor of the commands that is a child of this client's dsh.
    fn worker(&self, plugin: &TestPlugin) -> Pid {
        let mut line =
            std::iter::successors(processes(plugin, "sleep").pop(), |&pid| Some(parent(pid)));
        line.find(|&pid| parent(pid) == Pid::from_child(&self.dsh)).unwrap()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.dsh.wait();
    }
}

#[test]
fn it_passes_the_strict_check() {
    assert_eq!(TestPlugin::load().check(), [] as [Value; 0]);
}

#[test]
fn a_command_runs_in_the_workspace_with_no_input() {
    let plugin = TestPlugin::load();
    plugin.write("文件", "你好\n");
    assert_eq!(
        run(&plugin, r"cat 文件 -; printf 'bad \377' >&2; exit 3"),
        json!({ "exitCode": 3, "stdout": "你好\n", "stderr": "bad \u{fffd}", "truncated": false })
    );
    let killed = run(&plugin, "kill 0");
    assert_eq!((&killed["exitCode"], &killed["signal"]), (&json!(null), &json!(15)));
}

#[test]
fn a_command_reaches_no_file_outside_the_workspace() {
    let plugin = TestPlugin::load();
    let secret = plugin.write("../secret", "hidden");
    let result = run(&plugin, "cat ../secret; echo changed >../secret; echo own >own; cat own");
    assert_eq!(result["stdout"], "own\n");
    assert_eq!(fs::read_to_string(secret).unwrap(), "hidden");
}

#[test]
fn a_missing_shell_is_named() {
    let plugin = TestPlugin::setup().set("shell", "/usr/bin/no-such-shell").load();
    let message = plugin.error("shell_run", json!({ "command": "true" }), Code::ToolFailed);
    assert!(message.contains("cannot start /usr/bin/no-such-shell"), "{message}");
}

#[test]
fn long_output_keeps_its_start_and_its_end() {
    let plugin = TestPlugin::setup().set("maxOutputBytes", 16).load();
    let result = run(&plugin, "printf 一二三; head -c 9999998 /dev/urandom; printf 四五六");
    assert_eq!(result["stdout"], "一二\n[10000000 bytes left out]\n五六");
    assert_eq!(result["truncated"], true);
    let endless = json!({ "command": "yes", "timeoutMs": 200 });
    assert!(plugin.error("shell_run", endless, Code::ToolTimeout).len() < 200);
}

#[test]
fn nothing_outlives_a_command() {
    let plugin = TestPlugin::load();
    let result = run(&plugin, FAMILY);
    assert_eq!(result["stdout"], "started\n");
    assert_eq!(processes(&plugin, "sleep"), []);
    assert!(result["note"].as_str().unwrap().contains("`background: true`"));
    assert_eq!(run(&plugin, "sleep 0.01 & wait")["note"], Value::Null);
}

#[test]
fn a_time_out_ends_every_process_and_tells_what_was_printed() {
    let plugin = TestPlugin::load();
    let mut limit = 100;
    // On a busy machine, the time may run out before all of them have started.
    wait_until(|| {
        limit *= 2;
        let args = json!({ "command": format!("{FAMILY} wait"), "timeoutMs": limit });
        let message = plugin.error("shell_run", args, Code::ToolTimeout);
        assert_eq!(processes(&plugin, "sleep"), []);
        message.contains("started")
    });
}

#[test]
fn a_cancel_ends_every_process_of_that_call_and_spares_the_worker() {
    let plugin = TestPlugin::load();
    let mut client = Client::start(&plugin);
    let worker = client.worker(&plugin);
    client.send(json!({ "method": "notifications/cancelled", "params": { "requestId": 1 } }));
    wait_until(|| processes(&plugin, "sleep").is_empty());
    assert!(processes(&plugin, "dsh-plugin-shell").contains(&worker));
}

#[test]
fn killing_the_worker_ends_every_process() {
    let plugin = TestPlugin::load();
    let mut client = Client::start(&plugin);
    kill_process(client.worker(&plugin), Signal::KILL).unwrap();
    wait_until(|| processes(&plugin, "sleep").is_empty());
    assert!(client.receive().to_string().contains("PLUGIN_CRASHED"));
}

#[test]
fn killing_dsh_ends_every_process() {
    let plugin = TestPlugin::load();
    let mut client = Client::start(&plugin);
    client.dsh.kill().unwrap();
    wait_until(|| processes(&plugin, "sleep").is_empty());
}
