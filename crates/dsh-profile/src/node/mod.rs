//! JavaScript plugins on disk: `package.json`, the rows of a package written for DeepSeek Harness,
//! and what npm must install.

mod imports;
mod install;
mod package_json;
mod rows;

pub use install::{Installation, Scripts};
pub(crate) use package_json::{PACKAGE_JSON, PackageJson};
pub use rows::Package;

/// How the names of DeepSeek Harness's own packages begin.
const HARNESS_SCOPE: &str = "@deepseek-ai/";
/// The Node worker supplies it. A build needs its real declarations.
const HARNESS_TOOLS: &str = "@deepseek-ai/dsh-tools";
/// The Node worker stands in for it, unless it is installed.
const CORDIS: &str = "@deepseek-ai/cordis";

/// The declarations of the module that dsh supplies to JavaScript plugins.
pub const CORE_TYPES: &str = include_str!("core.d.ts");
