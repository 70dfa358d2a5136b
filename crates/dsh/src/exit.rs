//! The ways in which a command fails, and the status that each exits with.

/// The user pressed Ctrl-C.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// A mistake on the command line that the parser could not see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

pub fn status(error: &anyhow::Error) -> u8 {
    match error {
        _ if error.is::<Interrupted>() => 130,
        _ if error.is::<Usage>() => 2,
        _ => 1,
    }
}
