//! A listener that closes without losing a request.
//!
//! Closing an ordinary one resets the connections in its queue, and a balancer cannot tell whether
//! their calls ran. So new ones are turned away first, and those that are in get to speak.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::extract::{ConnectInfo, Request};
use axum::serve::{IncomingStream, Listener};
use dsh_os::Door;
use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

/// The time for handshakes under way to finish.
const LINGER: Duration = Duration::from_millis(100);
/// A connection that stays silent must not hold up the drain.
const FIRST_WORDS: Duration = Duration::from_secs(1);

pub(super) struct Entrance {
    listener: TcpListener,
    /// Closed once the queue is empty for good.
    newcomers: TaskTracker,
    is_shut: CancellationToken,
}

/// Holds up the closing until its connection sends a request, or ends.
#[derive(Clone, Debug, Default)]
pub(super) struct Newcomer(Arc<Mutex<Option<TaskTrackerToken>>>);

impl Entrance {
    /// Awaiting the second part shuts the entrance.
    pub fn new(listener: TcpListener) -> io::Result<(Self, impl Future<Output = ()>)> {
        let door = Door::of(&listener)?;
        let (newcomers, is_shut) = (TaskTracker::new(), CancellationToken::new());
        let entrance = Self { listener, newcomers: newcomers.clone(), is_shut: is_shut.clone() };
        Ok((entrance, async move {
            door.shut();
            sleep(LINGER).await;
            is_shut.cancel();
            let _ = timeout(FIRST_WORDS, newcomers.wait()).await;
        }))
    }
}

impl Listener for Entrance {
    type Io = TcpStream;
    type Addr = Newcomer;

    async fn accept(&mut self) -> (TcpStream, Newcomer) {
        tokio::select! {
            biased;
            (stream, _) = Listener::accept(&mut self.listener) => {
                let _ = stream.set_nodelay(true);
                (stream, Newcomer(Arc::new(Mutex::new(Some(self.newcomers.token())))))
            }
            () = self.is_shut.cancelled() => {
                self.newcomers.close();
                std::future::pending().await
            }
        }
    }

    fn local_addr(&self) -> io::Result<Newcomer> {
        Ok(Newcomer::default())
    }
}

impl Connected<IncomingStream<'_, Entrance>> for Newcomer {
    fn connect_info(stream: IncomingStream<'_, Entrance>) -> Self {
        stream.remote_addr().clone()
    }
}

pub(super) async fn note_request(
    ConnectInfo(newcomer): ConnectInfo<Newcomer>,
    request: Request,
) -> Request {
    newcomer.0.lock().take();
    request
}
