//! Times, rounds and medians.

use std::array;
use std::process::Command;
use std::time::Instant;

/// The `usual` number of rounds, unless `BENCH_ROUNDS` asks for fewer.
pub fn rounds(usual: usize) -> usize {
    let Ok(most) = std::env::var("BENCH_ROUNDS") else { return usual };
    most.parse::<usize>().expect("BENCH_ROUNDS is a number").clamp(1, usual)
}

/// Milliseconds since `start`.
pub fn since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

/// Runs a command to its successful end, and returns the milliseconds that took and its stdout.
pub fn timed(command: &mut Command) -> (f64, String) {
    let start = Instant::now();
    let output = command.output().unwrap();
    let time = since(start);
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{command:?}\n{stdout:.2000}\n{stderr:.2000}");
    (time, stdout.into_owned())
}

/// The median of each of a round's figures.
pub fn medians<const N: usize>(usual: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let [medians] = in_turns(usual, [()], |()| round());
    medians
}

/// [`medians`] for each side. They take turns, so that whatever else the machine does slows all.
pub fn in_turns<Side, const SIDES: usize, const N: usize>(
    usual: usize,
    mut sides: [Side; SIDES],
    mut round: impl FnMut(&mut Side) -> [f64; N],
) -> [[f64; N]; SIDES] {
    let all: Vec<_> = (0..rounds(usual)).map(|_| sides.each_mut().map(&mut round)).collect();
    let median = |side: usize, n: usize| percentile(all.iter().map(|round| round[side][n]), 50);
    array::from_fn(|side| array::from_fn(|n| median(side, n)))
}

/// The figure that `percent` of the samples stay within.
pub fn percentile(samples: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * percent / 100]
}
