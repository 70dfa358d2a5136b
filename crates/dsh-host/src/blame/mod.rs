//! Whether a plugin's sandbox was the cause of a failure, and the command that would lift it.
//!
//! It takes two things to blame the sandbox: the failure's words must fit, and so must the facts.
//! For the network and programs, the facts are what the warden has refused. Nobody is told what
//! Landlock refuses, so `paths` holds each one that the failure names to the sandbox's rules.

mod explain;
mod paths;
mod words;

pub(crate) use explain::{Blame, Failure};
