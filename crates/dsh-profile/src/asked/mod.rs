//! What a project asks for, as its files have it, and as a profile records that it was accepted.

mod bond;
mod content;
mod member;
pub(crate) mod paths;

pub use bond::Bond;
pub(crate) use bond::{Change, OwnValues};
pub(crate) use content::Lock;
pub use content::{Asked, Pin};
pub use member::Member;
