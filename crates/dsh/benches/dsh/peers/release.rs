//! This build beside the last release's, so that what is added does not make dsh slower.

use super::table::{self, Row, Target};
use super::{commands, installed};
use crate::harness::{Dsh, Plugin};
use crate::measure::in_turns;
use crate::profiles::{cold_call, cold_result, with_first_tool};

const NAME: &str = "the last release";
const ROUNDS: usize = 101;
const RESULT_ROUNDS: usize = 11;

pub fn run() {
    table::head();
    let [own, old] = users().map(with_first_tool);
    let [new_times, old_times] = commands::measure(ROUNDS, [&own, &old]);
    let works = ["`plugin list`", "`plugin remove`", "`plugin add`", "a model turn", "`web` ready"];
    for (n, work) in works.into_iter().enumerate() {
        Row::new(work, "ms", new_times[n]).against(NAME, old_times[n], Target::Within(1.1));
    }
    let [[own], [old]] = in_turns(ROUNDS, [own, old], |dsh| [cold_call(dsh)]);
    Row::new("a cold call", "ms", own).against(NAME, old, Target::None);

    let labs = users();
    for dsh in &labs {
        dsh.add(Plugin::lab("lab")).success();
    }
    let [[own], [old]] = in_turns(RESULT_ROUNDS, labs, |dsh| [cold_result(dsh, 50_000_000)]);
    Row::new("a cold call with a 50 MB result", "ms", own).against(NAME, old, Target::Within(0.5));
}

/// One of each build.
fn users() -> [Dsh; 2] {
    let mut old = Dsh::new();
    old.binary = installed("peers/release/target/release/dsh").to_str().unwrap().into();
    [Dsh::new(), old]
}
