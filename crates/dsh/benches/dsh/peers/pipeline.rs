//! `Host::call`, one at a time, against the echo. The host is this binary's, whatever
//! `BENCH_BINARY` says.

use std::sync::Arc;
use std::time::Instant;

use dsh_host::{Call, FrontEnd, Host, Mode, Options};
use dsh_profile::{Home, ProfileName};
use serde_json::json;
use tokio::runtime::Runtime;

use super::echo::Echo;
use super::table::{CPU, Row, Target};
use crate::harness::Dsh;
use crate::measure::{medians, since};
use crate::process::own_cpu_microseconds;
use crate::profiles::{self, ADD};

const ROUNDS: usize = 21;
const CALLS: usize = 5000;

pub struct Pipeline {
    runtime: Runtime,
    host: Host,
}

pub fn run() {
    let dsh = profiles::first_tool();
    let (mut echo, mut pipeline) = (Echo::start(&dsh), Pipeline::open(&dsh));
    let [call, call_cpu, bare, bare_cpu] = medians(ROUNDS, || {
        let (call, call_cpu) = with_cpu(|| pipeline.microseconds_each(CALLS));
        let (bare, bare_cpu) =
            with_cpu(|| microseconds_each(CALLS, || (0..CALLS).for_each(|n| echo.call(n))));
        [call, call_cpu, bare, bare_cpu]
    });
    let row = Row::new("one call through the pipeline, serial", "µs", call);
    row.against("socket pair", bare, Target::Within(1.5));
    Row::new(CPU, "µs", call_cpu).against("socket pair", bare_cpu, Target::None);
}

/// Also gives the microseconds of CPU time for a call, of this process and its children.
fn with_cpu(calls: impl FnOnce() -> f64) -> (f64, f64) {
    let before = own_cpu_microseconds();
    (calls(), (own_cpu_microseconds() - before) / CALLS as f64)
}

impl Pipeline {
    pub fn open(dsh: &Dsh) -> Self {
        let runtime = dsh_os::runtime().unwrap();
        Self { host: runtime.block_on(open(dsh)), runtime }
    }

    pub fn microseconds_each(&mut self, calls: usize) -> f64 {
        microseconds_each(calls, || self.runtime.block_on(add(&self.host, calls)))
    }
}

impl Drop for Pipeline {
    fn drop(&mut self) {
        self.runtime.block_on(self.host.close());
    }
}

async fn open(dsh: &Dsh) -> Host {
    let (home, profile) = (Home::in_folder(dsh.path("home")), ProfileName::default());
    let plugins = home.read_profile(&profile).unwrap();
    let options = Options::new(home, profile, Arc::new(|_| {}));
    let host = Host::open(Options { mode: Mode::RESIDENT, ..options }, plugins);
    add(&host, 100).await;
    host
}

async fn add(host: &Host, calls: usize) {
    for a in 0..calls {
        let output =
            host.call(Call::new(FrontEnd::Tool, ADD, json!({ "a": a, "b": 2 }))).await.unwrap();
        assert_eq!(output.value.to_value()["result"], a + 2);
    }
}

fn microseconds_each(count: usize, calls: impl FnOnce()) -> f64 {
    let start = Instant::now();
    calls();
    since(start) * 1000.0 / count as f64
}
