//! What a Python plugin runs on. It installs nothing, and runs none of a plugin's code. Internal to
//! dsh.
//!
//! A plugin's [`Requirements`] decide its [`Python`]: the project's own, an [`Environment`] that dsh
//! keeps, or an [`Interpreter`] of the user's. `py/` has the [`module`] `dsh`, and the worker.

pub mod debugger;
mod digest;
mod environment;
mod interpreter;
mod lock;
pub mod module;
mod project;
mod python;
mod requirement;
mod requirements;
mod version;

pub use environment::Environment;
pub use interpreter::Interpreter;
pub use python::Python;
pub use requirements::Requirements;
