//! The signals that ask dsh to stop.

use std::io;

use tokio::signal::unix::{Signal, SignalKind, signal};

/// SIGINT and SIGTERM. Once this exists, neither ends the process by itself.
pub struct Stop {
    interrupt: Signal,
    terminate: Signal,
    is_terminated: bool,
}

impl Stop {
    pub fn listen() -> io::Result<Self> {
        let interrupt = signal(SignalKind::interrupt())?;
        Ok(Self { interrupt, terminate: signal(SignalKind::terminate())?, is_terminated: false })
    }

    pub async fn requested(&mut self) {
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.terminate.recv() => self.is_terminated = true,
        }
    }

    /// Whether a request has been SIGTERM, which asks for more than the end of the current work.
    pub fn is_terminated(&self) -> bool {
        self.is_terminated
    }
}
