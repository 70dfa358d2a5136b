//! A command that runs, and whose output is read, whether or not a call waits for it.

use std::time::Duration;
use std::{io, mem};

use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::process::Command;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

use crate::output::{Output, last_line};
use crate::tree::{Exit, Tree};

/// How long the end of a command may take.
pub const WIND_UP: Duration = Duration::from_secs(5);
const CHUNK_BYTES: usize = 64 << 10;

/// Dropping it ends every process.
pub struct Job {
    pub command: String,
    state: watch::Sender<State>,
    stop: watch::Sender<()>,
}

pub struct Terms {
    pub time_limit: Option<Duration>,
    pub max_output_bytes: usize,
    /// Whether it goes on until all that the command has started has ended.
    pub lingers: bool,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(Exit),
    Stopped,
    TimedOut,
    /// Something has killed its keeper.
    Lost,
}

/// What has happened since the last time that it was asked.
pub struct News {
    pub stdout: String,
    pub stderr: String,
    pub is_truncated: bool,
    pub ending: Option<Ending>,
    pub span: Duration,
}

struct State {
    streams: [Output; 2],
    latest_line: Option<String>,
    ending: Option<Ending>,
    last_asked: Instant,
}

impl Job {
    /// `command` is the line that `shell` is to run.
    pub fn start(command: String, shell: Command, terms: Terms) -> io::Result<Self> {
        let state = watch::Sender::new(State {
            streams: [(); 2].map(|()| Output::new(terms.max_output_bytes)),
            latest_line: None,
            ending: None,
            last_asked: Instant::now(),
        });
        let (mut tree, stdout, stderr) = Tree::start(shell, terms.lingers)?;
        let (shared, (stop, mut stopped)) = (state.clone(), watch::channel(()));
        tokio::spawn(async move {
            let reading = [read(stdout, 0, shared.clone()), read(stderr, 1, shared.clone())];
            let ending = tokio::select! {
                exit = tree.exit() => exit.map_or(Ending::Lost, Ending::Exited),
                _ = stopped.changed() => Ending::Stopped,
                () = sleep(terms.time_limit.unwrap_or(Duration::MAX)) => Ending::TimedOut,
            };
            // Only a process that has escaped its keeper could hold the pipes open.
            let [mut stdout, mut stderr] = reading;
            let _ = timeout(WIND_UP, async { tokio::join!(tree.end(), &mut stdout, &mut stderr) })
                .await;
            stdout.abort();
            stderr.abort();
            shared.send_modify(|state| state.ending = Some(ending));
        });
        Ok(Self { command, state, stop })
    }

    pub fn has_ended(&self) -> bool {
        self.state.borrow().ending.is_some()
    }

    pub async fn ended(&self) {
        let _ = self.state.subscribe().wait_for(|state| state.ending.is_some()).await;
    }

    pub async fn has_news(&self) {
        let has_news = |state: &State| {
            state.ending.is_some() || state.streams.iter().any(|stream| !stream.is_empty())
        };
        let _ = self.state.subscribe().wait_for(has_news).await;
    }

    pub async fn stop(&self) {
        self.stop.send_replace(());
        self.ended().await;
    }

    /// Waits for a line that it has not given yet.
    pub async fn latest_line(&self) -> String {
        let _ = self.state.subscribe().wait_for(|state| state.latest_line.is_some()).await;
        self.change(|state| state.latest_line.take()).unwrap_or_default()
    }

    pub fn news(&self) -> News {
        self.change(|State { streams, ending, last_asked, .. }| {
            let is_truncated = streams.iter().any(Output::is_truncated);
            let [stdout, stderr] = streams.each_mut().map(|stream| stream.take(ending.is_some()));
            let span = mem::replace(last_asked, Instant::now()).elapsed();
            News { stdout, stderr, is_truncated, ending: *ending, span }
        })
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut result = None;
        self.state.send_modify(|state| result = Some(change(state)));
        result.expect("the closure has run")
    }
}

fn read(
    mut pipe: impl AsyncRead + Send + Unpin + 'static,
    stream: usize,
    state: watch::Sender<State>,
) -> tokio::task::JoinHandle<()> {
    tokio::spawn(async move {
        let mut chunk = vec![0; CHUNK_BYTES];
        while let Ok(count @ 1..) = pipe.read(&mut chunk).await {
            state.send_modify(|state| {
                state.streams[stream].add(&chunk[..count]);
                state.latest_line = last_line(&chunk[..count]).or(state.latest_line.take());
            });
        }
    })
}
