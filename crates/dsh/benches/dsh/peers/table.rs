//! The table: two medians, their ratio, and whether it meets the target.

/// The label of a row that belongs to the one above it.
pub const CPU: &str = "↳ CPU time for a call";

#[derive(Clone, Copy)]
pub enum Target {
    /// The peer takes at least this many times as much.
    Less(f64),
    /// dsh takes at most this many times as much.
    Within(f64),
    /// dsh does at least this many times as much.
    AtLeast(f64),
    /// dsh's own figure is below this.
    Under(f64),
    /// For comparison only.
    None,
}

pub struct Row {
    work: String,
    unit: &'static str,
    dsh: f64,
}

pub fn head() {
    println!("| work | dsh | peer | the peer's | ratio | target | |");
    println!("|---|--:|---|--:|--:|---|---|");
}

/// A rate, and under it the CPU time that each side has spent on a call, so that none can buy its
/// rate unseen.
pub fn load(work: &str, dsh: [f64; 2], name: &str, peer: [f64; 2], target: Target) {
    Row::new(work, "calls/s", dsh[0]).against(name, peer[0], target);
    Row::new(CPU, "µs", dsh[1]).against(name, peer[1], Target::None);
}

impl Row {
    pub fn new(work: &str, unit: &'static str, dsh: f64) -> Self {
        Self { work: work.into(), unit, dsh }
    }

    pub fn against(&self, name: &str, peer: f64, target: Target) {
        let Self { ref work, unit, dsh } = *self;
        let (less, times) = (format!("{:.1}× less", peer / dsh), format!("{:.2}×", dsh / peer));
        let (ratio, target, is_met) = match target {
            Target::Less(n) => (less, format!("{n}× less"), Some(peer / dsh >= n)),
            Target::Within(n) => (times, format!("at most {n}×"), Some(dsh / peer <= n)),
            Target::AtLeast(n) => (times, format!("at least {n}×"), Some(dsh / peer >= n)),
            Target::Under(n) => (less, format!("under {n} {unit}"), Some(dsh < n)),
            Target::None => (times, "none".to_owned(), None),
        };
        let verdict = is_met.map_or("", |is_met| if is_met { "met" } else { "missed" });
        let show = |it: f64| format!("{it:.*} {unit}", usize::from(it < 100.0));
        let (dsh, peer) = (show(dsh), show(peer));
        println!("| {work} | {dsh} | {name} | {peer} | {ratio} | {target} | {verdict} |");
    }
}
