//! The codes of errors that are not a call's.

use serde::{Deserialize, Serialize};

/// What kind of thing has gone wrong, for a front end that has its own words and its own way forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Trouble {
    // A model.
    NoModel,
    NoKey,
    KeyRefused,
    NoCredit,
    NoSuchModel,
    ModelUnreachable,
    ModelBusy,
    ModelSilent,
    ModelRefused,
    TooLong,
    TooManySteps,
    // A plugin or a profile.
    NeedsBuild,
    NotLoaded,
    AsksForMore,
    InvalidSettings,
    BadProfile,
    NotYours,
    NoCases,
    // A request to `dsh web`.
    NotSignedIn,
    ForeignSite,
    NotFound,
    OtherProfile,
    Busy,
    TooLarge,
    NoRoom,
    /// Anything else, and a stored code that only a later dsh knows.
    #[serde(other)]
    Refused,
}
