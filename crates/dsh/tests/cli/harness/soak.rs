//! One host under every kind of upset at once.
//!
//! For each [`Breed`], one plugin is reloaded and crashed, and another only stands by. One more plugin
//! stops whenever it is idle. All start lazily, and are called all the time. A guard, which is reloaded
//! too, must deny every second call.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::thread::{self, sleep};
use std::time::Duration;

use serde_json::{Value, json};

use super::{Dsh, Footprint, Kind, Mcp, Plugin, hook, wait_until};

/// What the guard looks for in a call's arguments.
const FORBIDDEN: &str = "forbidden";
const NAPPER: &str = "napper";
/// Between one plugin's calls, so that the load leaves the reloads some of the machine.
const PACE: Duration = Duration::from_millis(2);
const GUARD_PACE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub enum Breed {
    Lab(Kind),
    Bridged,
}

pub struct Soak {
    mcp: Mcp,
    dsh: Dsh,
    victims: [Victim; 4],
    guard_version: AtomicU32,
    last_token: AtomicU32,
    is_over: AtomicBool,
}

/// A plugin that is reloaded and crashed.
struct Victim {
    breed: Breed,
    version: AtomicU32,
    /// Counts the starts and ends of deliberate crashes, so it is odd during one.
    crash_edges: AtomicU32,
}

#[derive(Debug)]
pub struct Report {
    /// By plugin.
    pub calls: Vec<(String, Tally)>,
    pub guard_reloads: usize,
    pub idle_stops: usize,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub answered: usize,
    pub denied: usize,
    /// Calls that were running in a worker when it was made to crash.
    pub crashed: usize,
}

impl Breed {
    pub const ALL: [Self; 4] =
        [Self::Lab(Kind::Native), Self::Lab(Kind::Node), Self::Lab(Kind::Python), Self::Bridged];

    fn name(self) -> &'static str {
        match self {
            Self::Lab(Kind::Native) => "native",
            Self::Lab(Kind::Node) => "node",
            Self::Lab(Kind::Python) => "python",
            Self::Bridged => "bridged",
        }
    }

    fn bystander(self) -> String {
        format!("other{}", self.name())
    }

    fn plugin(self, name: &str, version: u32) -> Plugin {
        match self {
            Self::Lab(kind) => Plugin::prefixed_of(kind, name).version(version).yaml("start: lazy"),
            Self::Bridged => Plugin::lab_server(name, version),
        }
    }

    /// Of its victim and its bystander.
    fn processes(self) -> usize {
        match self {
            Self::Lab(kind) => kind.processes(2) - 1,
            Self::Bridged => 4,
        }
    }
}

impl Soak {
    pub fn start() -> Self {
        let dsh = Dsh::with(guard(1));
        for breed in Breed::ALL {
            dsh.add(breed.plugin(breed.name(), 1)).success();
            dsh.add(breed.plugin(&breed.bystander(), 1)).success();
        }
        dsh.add(Plugin::prefixed(NAPPER).yaml("start: lazy\nidleMs: 10")).success();
        let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
        mcp.initialize_with("2025-11-25", json!({ "elicitation": {} }));
        let victims =
            Breed::ALL.map(|breed| Victim { breed, version: 1.into(), crash_edges: 0.into() });
        let (guard_version, last_token, is_over) = (1.into(), 0.into(), false.into());
        Self { mcp, dsh, victims, guard_version, last_token, is_over }
    }

    /// Does that much to each victim. A call that is not denied when it should be is a panic, and so
    /// is any other failure but a deliberate crash's.
    pub fn run(&self, reloads: usize, crashes: usize) -> Report {
        self.is_over.store(false, SeqCst);
        thread::scope(|scope| {
            let mut loads = Vec::new();
            for victim in &self.victims {
                let (name, bystander) = (victim.breed.name(), victim.breed.bystander());
                loads.push(scope.spawn(move || self.load(name.into(), Some(victim))));
                loads.push(scope.spawn(|| self.load(bystander, None)));
            }
            let (napper, guard) =
                (scope.spawn(|| self.wake_napper()), scope.spawn(|| self.reload_guard()));
            // On threads of their own, so that a panic still ends the load.
            let upsets = self
                .victims
                .each_ref()
                .map(|it| scope.spawn(move || self.upset(it, reloads, crashes)));
            let upsets = upsets.map(|upset| upset.join());
            self.is_over.store(true, SeqCst);
            assert!(upsets.iter().all(Result::is_ok), "an upset has failed");
            let mut calls = Vec::from_iter(loads.into_iter().map(|load| load.join().unwrap()));
            let naps = napper.join().unwrap();
            let idle_stops = naps.answered;
            calls.push((NAPPER.into(), naps));
            Report { calls, guard_reloads: guard.join().unwrap(), idle_stops }
        })
    }

    fn upset(&self, victim: &Victim, reloads: usize, crashes: usize) {
        let name = victim.breed.name();
        let serves = |version| self.call(name, "version", json!({})).unwrap() == version;
        // A plugin that is not running would only be listed anew.
        assert!(serves(victim.version.load(SeqCst)));
        for round in 0..reloads {
            let version = 3 - victim.version.load(SeqCst);
            victim.version.store(version, SeqCst);
            self.dsh.create(victim.breed.plugin(name, version));
            wait_until(&format!("version {version} of {name}"), || serves(version));
            if (round + 1) * crashes / reloads > round * crashes / reloads {
                victim.crash_edges.fetch_add(1, SeqCst);
                let crash = self.call(name, "exit", json!({ "status": 3 })).unwrap_err();
                victim.crash_edges.fetch_add(1, SeqCst);
                assert!(crash.starts_with("PLUGIN_CRASHED"), "{name}: {crash}");
                assert!(serves(version));
            }
        }
    }

    fn load(&self, name: String, victim: Option<&Victim>) -> (String, Tally) {
        let mut tally = Tally::default();
        while !self.is_over.load(SeqCst) {
            self.call_twice(&name, victim, &mut tally);
            sleep(PACE);
        }
        (name, tally)
    }

    /// Each of its answers is from a new worker, which is then seen to stop.
    fn wake_napper(&self) -> Tally {
        let mut tally = Tally::default();
        while !self.is_over.load(SeqCst) {
            self.call_twice(NAPPER, None, &mut tally);
            let worker = format!("/proc/{}", self.call(NAPPER, "pid", json!({})).unwrap());
            wait_until("the idle plugin to stop", || !std::fs::exists(&worker).unwrap());
            sleep(10 * PACE);
        }
        tally
    }

    fn reload_guard(&self) -> usize {
        let mut reloads = 0;
        while !self.is_over.load(SeqCst) {
            let version = 3 - self.guard_version.load(SeqCst);
            self.guard_version.store(version, SeqCst);
            self.dsh.create(guard(version));
            let bystander = Breed::ALL[0].bystander();
            wait_until("the new guard", || self.denial(&bystander).contains(&reason(version)));
            reloads += 1;
            sleep(GUARD_PACE);
        }
        reloads
    }

    /// Once in a way that the guard denies, and once in a way that it allows.
    fn call_twice(&self, name: &str, victim: Option<&Victim>, tally: &mut Tally) {
        self.denial(name);
        tally.denied += 1;
        let edges = || victim.map_or(0, |it| it.crash_edges.load(SeqCst));
        let (args, before) = (json!({ "n": tally.answered }), edges());
        match self.call(name, "echo", args.clone()) {
            Ok(value) => {
                assert_eq!(value, args);
                tally.answered += 1;
            }
            Err(error) => {
                let met_a_crash = before % 2 == 1 || before != edges();
                assert!(met_a_crash && error.starts_with("PLUGIN_CRASHED"), "{name}: {error}");
                tally.crashed += 1;
            }
        }
    }

    fn denial(&self, name: &str) -> String {
        let outcome = self.call(name, "echo", json!({ "n": FORBIDDEN }));
        let denial = outcome.expect_err("the guard has not seen a call");
        // The guard's own words, and not a refusal for want of a guard.
        assert!([1, 2].iter().any(|it| denial.contains(&reason(*it))), "{name}: {denial}");
        denial
    }

    fn call(&self, plugin: &str, tool: &str, args: Value) -> Result<Value, String> {
        let meta = json!({ "progressToken": self.last_token.fetch_add(1, SeqCst) });
        let params =
            json!({ "name": format!("{plugin}_{tool}"), "arguments": args, "_meta": meta });
        self.mcp.reply(self.mcp.request("tools/call", params)).try_value()
    }

    pub fn footprint(&self) -> Footprint {
        let workers: usize = Breed::ALL.map(Breed::processes).iter().sum();
        // Those, the host and the guard.
        Footprint::of(&self.dsh, &self.mcp, workers + 2)
    }

    pub fn finish(self) {
        self.mcp.finish().success();
        self.dsh.wait_for_no_processes();
    }
}

fn guard(version: u32) -> Plugin {
    let action = format!("quietly if {FORBIDDEN} {}", json!({ "deny": reason(version) }));
    Plugin::handling("guard", [hook("tool.before", &[], action)])
}

fn reason(version: u32) -> String {
    format!("refused by version {version}")
}
