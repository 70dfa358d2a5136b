//! `image_convert`.

use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;

use crate::Studio;
use crate::format::Format;
use crate::studio::Made;

#[derive(Deserialize, JsonSchema)]
struct Args {
    /// An image in the workspace, such as `photos/cat.jpg`, or the path of an attachment.
    path: String,
    /// The new format. JPEG turns transparency white; PNG and WebP lose nothing.
    format: Format,
    /// For JPEG only: 1 is the smallest file and 100 the best picture. By default, 85.
    #[schemars(range(min = 1, max = 100))]
    quality: Option<u8>,
}

pub fn tool(studio: Arc<Studio>) -> Tool {
    define_blocking_tool(
        "image_convert",
        "Encodes an image as PNG, JPEG, GIF or WebP, without its metadata, and attaches the new \
         file. Call it when another format or a smaller file is needed.",
        move |Args { path, format, quality }, call| {
            studio.make(&path, (Some(format), quality), call, Ok)
        },
    )
    .output_schema::<Made>()
}
