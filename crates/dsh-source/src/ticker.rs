//! Shows on a terminal how long a program that says nothing has been at work.

use std::future::pending;
use std::io::{Write, stderr};
use std::time::Duration;

use tokio::time::{Instant, interval_at};

const PERIOD: Duration = Duration::from_millis(250);
const SPINNER: [char; 4] = ['|', '/', '-', '\\'];

/// Holds the width of what it has drawn, and wipes that when dropped.
struct Drawn(usize);

/// Never returns.
pub(crate) async fn tick<T>() -> T {
    if dsh_os::shows_progress() {
        let (began, mut drawn) = (Instant::now(), Drawn(0));
        let mut ticks = interval_at(began + 2 * PERIOD, PERIOD);
        for turn in SPINNER.iter().cycle() {
            ticks.tick().await;
            drawn.draw(&format!("{turn} {} s", began.elapsed().as_secs()));
        }
    }
    pending().await
}

impl Drawn {
    /// The program has the same terminal, so the cursor goes back to where that has left it.
    fn draw(&mut self, text: &str) {
        self.0 = text.len();
        let _ = stderr().write_all(format!("{text}{}", "\x08".repeat(self.0)).as_bytes());
    }
}

impl Drop for Drawn {
    fn drop(&mut self) {
        self.draw(&" ".repeat(self.0));
    }
}
