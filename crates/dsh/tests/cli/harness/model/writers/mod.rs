//! How each provider puts a reply on the wire. `outside::sdks` has their own SDKs read these.

mod anthropic;
mod chat;
mod responses;
mod step;

use super::request::Format;

pub use step::{Step, Writer};

/// A writer for a reply of these steps. Some formats tell at the start what is to come.
pub fn new(format: Format, steps: &[&Step]) -> Box<dyn Writer> {
    match format {
        Format::Chat => Box::new(chat::Chat::default()),
        Format::Responses => Box::new(responses::Responses::new(steps)),
        Format::Anthropic => Box::new(anthropic::Anthropic::new(steps)),
    }
}
