//! Go and Python reserve far more memory than they use, and Go has many threads.

use serde_json::json;

use super::{installed, patiently};
use crate::harness::{Dsh, Plugin};

const GO: &str = r#"package main

import ("os"; "runtime"; "strconv"; "time")

func main() {
    mib, _ := strconv.Atoi(os.Args[1])
    room := make([]byte, 2 << 30)
    for at := range mib << 20 { room[at] = 1 }
    for range 50 { go func() { runtime.LockOSThread(); time.Sleep(time.Hour) }() }
    time.Sleep(300 * time.Millisecond)
    runtime.KeepAlive(room)
}"#;

const PYTHON: &str = "import mmap, sys, threading, time
room = mmap.mmap(-1, 2 << 30)
for _ in range(int(sys.argv[1])): room.write(b'x' * (1 << 20))
for _ in range(50): threading.Thread(target=time.sleep, args=[0.3]).start()";

#[test]
#[ignore = "needs Go and Python: run .ci/outside"]
fn only_what_they_use_counts() {
    let dsh = Dsh::with(Plugin::errands(None));
    dsh.limit(&format!("workerMemoryBytes: {}, workerProcesses: 8", 200 << 20));
    dsh.write("hold.go", GO);
    dsh.write("hold.py", PYTHON);
    let mut go = dsh.program(installed("bin/go").to_str().unwrap());
    patiently(go.env("GOCACHE", installed("").join("go-cache")).args(["build", "hold.go"]));
    let mcp = dsh.mcp();
    for program in ["./hold".into(), format!("{:?} hold.py", installed("python/bin/python"))] {
        let hold = |mib| mcp.call("run", json!({ "command": format!("{program} {mib}") }));
        hold(400).error("LIMIT_EXCEEDED");
        hold(80).value();
    }
}
