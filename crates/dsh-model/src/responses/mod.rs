//! OpenAI's Responses API. The server stores nothing, so each request carries the whole history.

mod body;
mod reader;

use crate::format::{Format, Reader};
use crate::outgoing::Outgoing;

pub(crate) struct Responses;

impl Format for Responses {
    fn body(&self, request: Outgoing<'_>) -> Vec<u8> {
        body::write(request)
    }

    fn reader(&self) -> Box<dyn Reader> {
        Box::<reader::Events>::default()
    }
}
