//! OpenAI-compatible chat completions.

mod body;
mod reader;

use crate::format::{Format, Reader};
use crate::outgoing::Outgoing;

pub(crate) struct Chat;

impl Format for Chat {
    fn body(&self, request: Outgoing<'_>) -> Vec<u8> {
        body::write(request)
    }

    fn reader(&self) -> Box<dyn Reader> {
        Box::<reader::Chunks>::default()
    }
}
