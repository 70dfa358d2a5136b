//! Write dsh plugins in Rust.
//!
//! [`export_plugin!`] names the plugin's `apply`, which gets a [`Context`]. With it the plugin
//! registers each [`Tool`], made by [`define_tool`], and each effect. Unload undoes every
//! [`Registration`] in reverse order. A running tool can reach its caller through a [`Call`].
//!
//! Whatever else a plugin adds is a [`Handler`], for [`Context::register`]: a [`hook`], or what
//! [`define_prompt`], [`define_skill`], [`define_command`] or [`define_resource`] gives.
//!
//! ```
//! use dsh_sdk::prelude::*;
//!
//! #[derive(Deserialize, JsonSchema)]
//! struct Greet {
//!     /// Who to greet.
//!     name: String,
//! }
//!
//! fn apply(ctx: &Context) -> Result<()> {
//!     ctx.tools().register(define_tool(
//!         "greet",
//!         "Greets a person by name. Call it when the user asks to say hello to someone.",
//!         async |args: Greet| Ok(json!({ "greeting": format!("Hello, {}!", args.name) })),
//!     ))?;
//!     Ok(())
//! }
//!
//! dsh_sdk::export_plugin!(apply);
//! ```

mod call;
mod command;
mod context;
mod definition;
mod effect;
#[allow(unsafe_code)]
mod entry;
mod execute;
mod finite;
#[allow(unsafe_code)]
mod handler;
pub mod hook;
#[allow(unsafe_code)]
mod host;
mod literal;
mod log;
mod member;
mod outcome;
mod panic;
mod prompt;
mod registration;
mod request;
mod resource;
mod runtime;
mod sandbox;
mod schema;
pub mod testing;
mod tool;

pub use anyhow::{self, Error, Result};
pub use {serde_json, tokio};

pub use call::Call;
pub use command::{Invocation, Reply, define_command};
pub use context::{Context, Tools};
pub use definition::{Handler, kind};
pub use log::Log;
pub use outcome::{Attachment, CallError, Code, Output};
pub use prompt::{
    MAX_TEXT_BYTES, define_fixed_prompt, define_fixed_skill, define_prompt, define_skill,
};
pub use registration::Registration;
pub use request::{Caller, Completion, FrontEnd, Message, Usage};
pub use resource::{Content, define_resource, define_resource_template};
pub use runtime::block_on;
pub use sandbox::{Network, Sandbox};
pub use tool::{NoArgs, Tool, define_blocking_tool, define_tool, define_tool_with_call};

#[doc(hidden)]
pub use entry::entry as __entry;
#[doc(hidden)]
pub use literal::to_value as __to_value;

/// What nearly every plugin needs. It does not grow, since a new name could clash with one that a
/// plugin has from another glob import.
pub mod prelude {
    pub use anyhow::{Context as _, Result, anyhow, bail, ensure};
    pub use schemars::JsonSchema;
    pub use serde::{Deserialize, Serialize};
    pub use serde_json::Value;

    pub use crate::{Call, Code, Context, NoArgs, json};
    pub use crate::{define_blocking_tool, define_tool, define_tool_with_call};
}

/// Makes this library a plugin, given its `fn(&Context) -> Result<()>`. Use it once.
#[macro_export]
macro_rules! export_plugin {
    ($apply:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn dsh_plugin_entry() -> *const ::core::ffi::c_void {
            $crate::__entry($apply)
        }
    };
}
