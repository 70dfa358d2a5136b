use std::fs::File;
use std::io::Read;
use std::path::Path;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_tool::json::size;

pub const MAX_IMAGE_BYTES: usize = 20 << 20;
const MEDIA_TYPES: [&str; 4] = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/// An image in a format that models take.
pub struct Image {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Image {
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() > MAX_IMAGE_BYTES {
            let limit = size(MAX_IMAGE_BYTES);
            return Err(
                Diagnostic::new(format!("an image may not exceed {limit}")).hint("scale it down")
            );
        }
        let media_type = infer::get(&bytes).map(|kind| kind.mime_type());
        let media_type =
            media_type.filter(|found| MEDIA_TYPES.contains(found)).ok_or_else(|| {
                Diagnostic::new("this is not a PNG, JPEG, GIF or WebP image")
                    .hint("convert it to one")
            })?;
        Ok(Self { media_type, bytes })
    }

    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_IMAGE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .cannot("read", path)?;
        Self::new(bytes).map_err(|error| error.in_file(path))
    }
}
