//! JavaScript plugins on disk: `package.json`, and the rows of a package for DeepSeek Harness.

mod names;
mod package_json;
mod rows;

pub use names::{CORDIS, HARNESS_SCOPE, HARNESS_TOOLS, is_script, package_of};
pub use package_json::{PACKAGE_JSON, PackageJson};
pub use rows::Package;
