//! What plugins may ask for, and a host cannot do by itself: it knows no model and no session.

use std::sync::Arc;

use dsh_profile::{Home, Limits, ProfileName};
use dsh_tool::{CallError, RawJson};
use futures_util::future::BoxFuture;

/// Each is given the request's parameters, as `dsh.h` has them, once its permission has been checked.
pub trait Facilities: Send + Sync {
    fn complete(&self, order: Order) -> BoxFuture<'_, Result<RawJson, CallError>>;

    fn read_session(&self, order: Order) -> BoxFuture<'_, Result<RawJson, CallError>>;
}

pub struct Order {
    pub home: Home,
    pub profile: ProfileName,
    pub limits: Limits,
    /// The conversation that it is made in.
    pub session: Option<Arc<str>>,
    pub params: Vec<u8>,
}
