//! What dsh stores of a user's plugins. It loads none, and fetches none. Internal to dsh.
//!
//! [`Home`] says where things are. A [`Profile`] has a [`PluginEntry`] for each plugin, and changes
//! only through a [`ProfileEdit`]. The [`PluginStore`] holds the plugins that were fetched. A
//! [`Project`] is a profile as a team keeps it in a repository.

mod adjustments;
mod asked;
pub mod atomic;
mod dependency;
mod edit;
mod entry;
mod format;
mod home;
mod keys;
mod last_hooks;
mod limits;
mod log;
mod logins;
mod model;
mod name;
mod policy;
mod profile;
mod program;
mod project;
mod reloads;
mod rule;
mod saved_keys;
mod search;
mod server;
mod store;
mod tokens;

pub use adjustments::Adjustments;
pub use asked::{Asked, Bond, Member, Pin};
pub use dependency::{Dependencies, Dependency};
pub use edit::ProfileEdit;
pub use entry::{Grant, Origin, PluginEntry, Resolved, Wish};
pub use format::{Format, read_versioned};
pub use home::{Home, bundled_plugin, bundled_plugins};
pub use last_hooks::{LastHooks, save_last_hooks, worth_keeping};
pub use limits::Limits;
pub use log::Log;
pub use logins::LoginFolder;
pub use model::{Api, Model};
pub use name::ProfileName;
pub use policy::{Policy, Rules, ToolPattern};
pub use profile::{Profile, no_such_plugin};
pub use program::Program;
pub use project::{LOCK_FILE, PROJECT_FILE, Project};
pub use reloads::Reloads;
pub use search::{Embeddings, Search};
pub use server::ServerPlugin;
pub use store::PluginStore;
pub use tokens::{Token, TokenName};
