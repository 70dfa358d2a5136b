//! What plugins may ask for, and a host cannot do by itself: it knows no model and no session.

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
    pub params: Vec<u8>,
}
