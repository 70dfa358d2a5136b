//! What a user types, on dsh and on DeepSeek Harness.

use std::fs;

use super::deepseek::DeepSeek;
use super::table::{Row, Target};
use crate::harness::{Dsh, Model};
use crate::measure::{in_turns, timed};
use crate::process::MIB;
use crate::profiles::{self, ADD, FIRST_TOOL, adding, check_sum, list_plugins};
use crate::web::{self, Site};

const ROUNDS: usize = 11;

/// A product whose one plugin adds. Times are in milliseconds, and sizes in MiB.
pub trait Product {
    /// The times to list, remove and add the plugin.
    fn manage(&self) -> [f64; 3];
    /// The time of a model turn with one call.
    fn turn(&self) -> f64;
    /// The time until the page is served, and the memory then.
    fn web(&self) -> [f64; 2];
    fn size(&self) -> f64;
}

pub fn run() {
    let sides: [&dyn Product; 2] = [&profiles::first_tool(), &DeepSeek::new()];
    let [dsh, peer] = measure(ROUNDS, sides);
    let rows = [
        ("`plugin list`", "ms", 100.0),
        ("`plugin remove`", "ms", 100.0),
        ("`plugin add` of a built plugin", "ms", 50.0),
        ("a model turn with one call", "ms", 40.0),
        ("`web` ready", "ms", 50.0),
        ("`web` memory (PSS)", "MiB", 8.0),
    ];
    for (n, (work, unit, factor)) in rows.into_iter().enumerate() {
        Row::new(work, unit, dsh[n]).against(DeepSeek::NAME, peer[n], Target::Less(factor));
    }
    let [dsh, peer] = sides.map(Product::size);
    Row::new("install size", "MiB", dsh).against(DeepSeek::NAME, peer, Target::Under(30.0));
}

/// The times to list, remove and add, of a turn and until the page is served, and the memory then.
pub fn measure(rounds: usize, sides: [&dyn Product; 2]) -> [[f64; 6]; 2] {
    // The first turn and the first page also create files.
    for side in sides {
        side.turn();
        side.web();
    }
    in_turns(rounds, sides, |side| {
        let ([list, remove, add], turn, [ready, memory]) = (side.manage(), side.turn(), side.web());
        [list, remove, add, turn, ready, memory]
    })
}

impl Product for Dsh {
    fn manage(&self) -> [f64; 3] {
        let list = list_plugins(self, 1);
        let (remove, _) = timed(&mut self.command(["plugin", "remove", FIRST_TOOL]));
        list_plugins(self, 0);
        let (add, _) = timed(&mut self.command(["plugin", "add", "./first-tool"]));
        list_plugins(self, 1);
        [list, remove, add]
    }

    fn turn(&self) -> f64 {
        let model = Model::new(adding());
        let (time, answer) = timed(&mut self.command(["run", "go", "--base-url", &model.url()]));
        assert_eq!(answer.trim(), "done");
        check_sum(&model);
        time
    }

    fn web(&self) -> [f64; 2] {
        let (time, site) = Site::open(&mut self.command(web::ARGS));
        // Waits for the worker, whose memory counts.
        assert!(site.get("api/tools").contains(ADD));
        [time, site.server.pss()]
    }

    fn size(&self) -> f64 {
        fs::metadata(&self.binary).unwrap().len() as f64 / MIB
    }
}
