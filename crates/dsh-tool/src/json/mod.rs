//! JSON as it crosses dsh: as text, within its limits.
//!
//! A tree of `[0,0,…]` takes over thirty times the memory of its text, and rounds long integers. So
//! arguments and results stay [`RawJson`], and are read in place through a [`Node`].

mod compact;
mod fingerprint;
mod indent;
mod limits;
mod node;
mod raw;
mod repeats;
mod splice;
mod survey;

pub use indent::indent;
pub use limits::{MAX_DEPTH, SMALL, size, too_large};
pub use node::{Children, Members, Node, type_name};
pub use raw::RawJson;
pub(crate) use splice::Splice;
pub use survey::Census;
