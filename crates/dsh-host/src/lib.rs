//! The registry, the call pipeline and the supervisor. Internal to dsh.
//!
//! A front end opens a [`Host`] on a profile and sends it each [`Call`]. The call finds its [`Tool`]
//! in the registry and runs in that plugin's worker. One supervisor task decides which workers
//! run, and tells the front end what happens as [`Event`]s.

mod attachments;
mod cache;
mod change;
mod host;
mod info;
mod inputs;
mod load;
mod pipeline;
mod policy;
mod registry;
mod report;
mod runtime;
mod spawn;
mod supervisor;
mod watch;
mod worker;

pub use change::{Change, Changed};
pub use host::{Host, Mode, Options, Verify};
pub use pipeline::{Call, OnProgress};
pub use policy::{Approver, Consent, Request, Verdict, not_approved, remembering};
pub use registry::Tool;
pub use report::{Event, Level, Observer, PluginReport, Start, Status, Summary};
pub use runtime::inspect;
pub use spawn::spawn;
