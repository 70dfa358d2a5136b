//! JavaScript plugins on disk: `package.json`, what their scripts import, and the rows and needs of
//! a package for DeepSeek Harness.

mod harness;
mod imports;
mod mentions;
mod names;
mod needs;
mod package_json;
mod rows;

pub use harness::{HARNESS_VERSION, INERT, INSTALLED, Shared, foundations, pin_of};
pub use imports::{files_imported_by, installed, packages_imported_in, without_climbs};
pub use names::{CORDIS, HARNESS_SCOPE, HARNESS_TOOLS, is_script, package_of};
pub use needs::{Grant, Needs};
pub use package_json::{PACKAGE_JSON, PackageJson};
pub use rows::Package;
