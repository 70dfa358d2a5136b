//! Anthropic's Messages API.

mod body;
mod reader;

use crate::format::{Format, Reader};
use crate::outgoing::{ImageLimits, Outgoing};

pub(crate) struct Anthropic;

impl Format for Anthropic {
    /// In base64 an image may have 10 MiB, and a request 32 MB.
    fn image_limits(&self) -> ImageLimits {
        ImageLimits { each: 7680 << 10, total: 20 << 20 }
    }

    fn body(&self, request: Outgoing<'_>) -> Vec<u8> {
        body::write(request)
    }

    fn reader(&self) -> Box<dyn Reader> {
        Box::<reader::Blocks>::default()
    }

    fn headers(&self, key: Option<&str>) -> Vec<(&'static str, String)> {
        let version = ("anthropic-version", "2023-06-01".into());
        [version].into_iter().chain(key.map(|key| ("x-api-key", key.into()))).collect()
    }
}
