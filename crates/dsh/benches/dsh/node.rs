//! A cold call to a JavaScript plugin, against Node's own start-up. They run in turns, so that
//! whatever else the machine does slows both.

use crate::harness::{Dsh, Plugin};
use crate::measure::{medians, timed};
use crate::profiles::timed_json;

const ROUNDS: usize = 31;
const ECHO: &str = "(ctx) => { ctx.tools.register(defineTool({ name: 'echo', \
    parameters: { a: { type: 'number', required: true } }, execute: (args) => args })); };";

pub fn run() {
    let import = "import { defineTool } from '@deepseek-ai/dsh-core'; export const apply =";
    let require = "const { defineTool } = require('@deepseek-ai/dsh-core'); exports.apply =";
    println!("| `main` | `node -e 0`, median ms | cold call, median ms | ratio |");
    println!("|---|--:|--:|--:|");
    for (main, start) in [("index.mjs", import), ("index.cjs", require), ("index.ts", import)] {
        let dsh = Dsh::with(Plugin::script("js", main, format!("{start} {ECHO}")));
        let [bare, call] = medians(ROUNDS, || {
            let (bare, _) = timed(dsh.program("node").args(["-e", "0"]));
            let (call, value) = timed_json(&dsh, &["tool", "call", "echo", "a=1"]);
            assert_eq!(value["a"], 1);
            [bare, call]
        });
        println!("| `{main}` | {bare:.1} | {call:.1} | {:.2} |", call / bare);
    }
}
