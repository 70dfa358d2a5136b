//! What a plugin says of itself. It loads no plugin, and knows no profile. Internal to dsh.
//!
//! A plugin's folder holds a [`Manifest`], which names its [`Runtime`], its [`Settings`] and the
//! [`Permissions`] that it asks for.

mod as_typed;
mod build;
mod manifest;
mod mcp_server;
mod name;
pub mod network;
pub mod node;
mod permissions;
mod place;
mod read;
mod runtime;
mod seen;
mod settings;
mod unused;
mod version;
pub mod yaml;

pub use build::Build;
pub use manifest::{MANIFEST_FILE, Manifest, Reload};
pub use mcp_server::McpServer;
pub use name::{PluginName, as_text, is_word};
pub use permissions::Permissions;
pub use place::Place;
pub use runtime::{Kind, Runtime};
pub use seen::Seen;
pub use settings::{Config, Secrets, Settings};
pub use version::{HOST_API, HOST_API_VERSION, Range, Version};
