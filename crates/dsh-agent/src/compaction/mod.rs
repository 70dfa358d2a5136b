//! Keeps a conversation within its model's context. It only adds remarks to the session, which
//! `history.rs` obeys, so nothing that is stored is ever lost.
//!
//! `gauge.rs` says how full the context is, `plan.rs` what is to go, and `summary.rs` asks for the
//! summary. `steps.rs` takes those steps.

mod gauge;
mod plan;
mod steps;
mod summary;

pub(crate) use steps::Pressure;
