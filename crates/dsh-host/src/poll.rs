//! Notices changes that make no event, by looking again and again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use dsh_os::Stamp;

pub(crate) const PERIOD: Duration = Duration::from_millis(250);

/// A thread of its own, since a network's file system may take long to answer. It ends with this.
pub(crate) struct Poll(Sender<Vec<PathBuf>>);

impl Poll {
    /// `on_change` also hears of each file when it is first looked at.
    pub fn start(on_change: impl Fn(&Path) + Send + 'static) -> Self {
        let (sender, wanted) = mpsc::channel::<Vec<PathBuf>>();
        std::thread::spawn(move || {
            let (mut files, mut stamps) = (Vec::new(), HashMap::new());
            loop {
                match wanted.recv_timeout(PERIOD) {
                    Ok(next) => files = wanted.try_iter().last().unwrap_or(next),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                let before = std::mem::take(&mut stamps);
                for file in &files {
                    let stamp = Stamp::of(file);
                    if before.get(file) != Some(&stamp) {
                        on_change(file);
                    }
                    stamps.insert(file.clone(), stamp);
                }
            }
        });
        Self(sender)
    }

    /// Looks at these files from now on.
    pub fn follow(&self, files: Vec<PathBuf>) {
        let _ = self.0.send(files);
    }
}
