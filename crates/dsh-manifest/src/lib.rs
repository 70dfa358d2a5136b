//! What a plugin says of itself. It loads no plugin, and knows no profile. Internal to dsh.
//!
//! A plugin's folder holds a [`Manifest`], which names its [`Runtime`], its [`Settings`] and the
//! [`Permissions`] that it asks for. A lone script stands for one.

mod as_typed;
mod build;
mod credentials;
mod lines;
mod lone;
mod manifest;
mod mcp_server;
mod name;
pub mod network;
pub mod node;
mod permissions;
mod place;
mod placeholder;
pub mod python;
mod read;
mod runtime;
mod secrets;
mod seen;
mod settings;
mod toml;
mod unused;
mod variable;
mod version;
mod watch;
pub mod yaml;

pub use self::toml::Toml;
pub use build::Build;
pub use credentials::{HIDDEN, has_credentials, names_secret, without_credentials};
pub use lines::with_lf;
pub use manifest::{MANIFEST_FILE, Manifest, Reload, StartMode};
pub use mcp_server::{McpServer, PWD, Text, VENV};
pub use name::{PluginName, as_text, is_word, plain_name};
pub use permissions::Permissions;
pub use place::Place;
pub use placeholder::{Filling, Piece};
pub use runtime::{Kind, Runtime};
pub use secrets::Secrets;
pub use seen::Seen;
pub use settings::{Config, Settings};
pub use unused::warn_of_stray_texts;
pub use variable::Variable;
pub use version::{HOST_API, HOST_API_VERSION, Range, Version};
pub use watch::{Watch, Watched};
