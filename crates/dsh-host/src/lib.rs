//! The registry, the call pipeline and the supervisor. Internal to dsh.
//!
//! A front end opens a [`Host`] on a profile and sends it each [`Call`]. The call takes the steps of
//! the `pipeline`, which finds its [`Tool`] in the `registry` and runs it over a [`link`] to that
//! plugin's worker. The `supervisor` decides which workers run, has `load` start each as its
//! `runtime` says, and tells the front end what happens as [`Event`]s.

mod approval;
mod attachments;
mod blame;
mod budget;
pub mod cache;
mod caller;
mod change;
mod event;
mod facade;
mod facilities;
mod holder;
mod host;
mod info;
mod inputs;
mod lifetime;
pub mod link;
mod load;
mod masking;
mod offers;
mod options;
mod pauses;
mod payload;
mod pipeline;
mod policy;
mod poll;
mod probe;
mod recorder;
mod registry;
mod relay;
mod remarks;
mod report;
mod runtime;
mod shown;
mod standing;
mod supervisor;
mod trace;
mod waiting;
mod watch;
mod workspace;

pub use approval::{Asking, Consent, Person, Petition, Question, Verdict, not_approved};
pub use budget::{Account, Budget, Charge, Encoded};
pub use caller::{Caller, FrontEnd, Lineage, OnProgress, Relay};
pub use change::{Change, Changed, Trial};
pub use event::{Approval, CallReport, Event, Level, LogRow, Observer, Start, Step};
pub use facade::Facade;
pub use facilities::{Facilities, Order};
pub use holder::Holder;
pub use host::Host;
pub use info::{info, settings_seen};
pub use inputs::ANY_FILE;
pub use options::{Debugging, Mode, Options};
pub use pauses::Pauses;
pub use payload::{Answered, Arguments, Held};
pub use pipeline::{Call, CommandReply, Relayed, Scope};
pub use probe::probe_sandbox;
pub use recorder::Recorder;
pub use registry::{Builtin, Command, Handler, Resource, Tool};
pub use relay::Subscription;
pub use report::{NEEDS_HOOKS, NEEDS_NETWORK, PluginReport, Status};
pub use runtime::inspect;
pub use standing::StandingApprovals;
pub use supervisor::Verify;
pub use trace::Span;
pub use waiting::pauses_of;
pub use watch::Watch;
pub use workspace::Workspace;
