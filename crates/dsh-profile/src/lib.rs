//! Manifests and profiles on disk. It loads no plugin. Internal to dsh.
//!
//! [`Home`] says where things are stored. A [`Profile`] lists an [`Entry`] for each plugin, whose
//! source folder holds a [`Manifest`]. A profile changes only through a [`ProfileEdit`]. Whatever
//! goes wrong is a [`Diagnostic`]: a cause, a place and a next step.

pub mod atomic;
pub mod build;
mod config;
mod home;
mod limits;
mod manifest;
mod mcp_server;
mod model;
mod name;
pub mod node;
mod permissions;
mod profile;
pub mod source;
mod store;
mod version;
mod yaml;

pub use config::{Config, Settings};
pub use home::Home;
pub use limits::Limits;
pub use manifest::{Kind, MANIFEST_FILE, Manifest, Reload};
pub use mcp_server::McpServer;
pub use model::Model;
pub use name::{PluginName, ProfileName};
pub use permissions::{Enforcement, Permissions, Place};
pub use profile::{Entry, Policy, Profile, no_such_plugin};
pub use store::ProfileEdit;
pub use version::{HOST_API, HOST_API_VERSION, Range, Version};
