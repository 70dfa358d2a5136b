//! Finding a tool by what it does. Internal to dsh.
//!
//! A [`Finder`] keeps an `index` of the `words` of some tools. If the profile names an embeddings
//! server, it also compares `meanings`, by the tools' `vectors`, and adds the two scores.

mod finder;
mod index;
mod meanings;
mod vectors;
pub mod words;

pub use finder::{Finder, Found, Hit, Query, USUAL_LIMIT};
