//! All that ties a link to whoever has started it.

use std::sync::Arc;

use dsh_profile::Limits;
use dsh_wire::Method;
use futures_util::future::BoxFuture;
use tokio::sync::watch;

use super::handle::Link;
use crate::budget::Budget;
use crate::caller::Lineage;
use crate::event::Level;
use crate::inputs::Inputs;
use crate::lifetime::Lifetime;
use crate::payload::{Answered, Arguments};

/// It runs on the host's thread, so it must not block.
pub type Sink = Arc<dyn Fn(LinkEvent) + Send + Sync>;
/// Its future is dropped when the request's parent ends, or the worker does.
pub type RequestHandler = Arc<dyn Fn(Request) -> BoxFuture<'static, Answered> + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Ties {
    pub limits: watch::Receiver<Limits>,
    pub budget: Budget,
    pub lifetime: Lifetime,
    pub sink: Sink,
    pub requests: RequestHandler,
}

pub enum LinkEvent {
    /// What the worker has logged, without its secrets.
    Log(Level, String),
    /// A line that its process has printed, likewise.
    Printed(String),
    /// It has registered or unregistered something after `apply`.
    HandlersChanged,
    /// It has imported a file after `apply`.
    Imported(Inputs),
    Exited(Arc<Link>, Exit),
}

pub enum Exit {
    /// It was asked to go and did, or it never loaded.
    Expected,
    /// It was asked to go, and ended in this way instead.
    Unclean(String),
    /// It was serving. This is the whole reason.
    Crashed(String),
}

/// What a worker asks of the host.
pub struct Request {
    pub link: Arc<Link>,
    /// The running call that it is made for.
    pub parent: Option<Lineage>,
    pub method: Method,
    pub body: Arguments,
}
