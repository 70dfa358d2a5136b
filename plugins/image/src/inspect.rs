//! `image_inspect`.

use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;

use crate::Studio;
use crate::format::Format;

#[derive(Deserialize, JsonSchema)]
struct Args {
    /// An image in the workspace, such as `photos/cat.jpg`, or the path of an attachment.
    path: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Facts {
    format: Format,
    width: u32,
    height: u32,
    bytes: usize,
    has_alpha: bool,
}

pub fn tool(studio: Arc<Studio>) -> Tool {
    define_blocking_tool(
        "image_inspect",
        "Tells the format, width, height and file size of a PNG, JPEG, GIF or WebP image. Call it \
         when you need those facts, such as before cropping. It does not show the picture.",
        move |Args { path }, call| {
            let source = studio.open(&path, call)?;
            let (width, height) = source.size();
            let has_alpha = source.decoder.color_type().has_alpha();
            Ok(Facts { format: source.format, width, height, bytes: source.bytes, has_alpha })
        },
    )
    .output_schema::<Facts>()
}
