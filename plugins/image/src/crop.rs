//! `image_crop`.

use std::num::NonZeroU32;
use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;
use image::DynamicImage;

use crate::Studio;
use crate::studio::Made;

#[derive(Deserialize, JsonSchema)]
struct Args {
    /// An image in the workspace, such as `photos/cat.jpg`, or the path of an attachment.
    path: String,
    /// Pixels from the image's left edge to the rectangle's.
    x: u32,
    /// Pixels from the image's top edge to the rectangle's.
    y: u32,
    /// The rectangle's width in pixels.
    width: NonZeroU32,
    /// The rectangle's height in pixels.
    height: NonZeroU32,
}

pub fn tool(studio: Arc<Studio>) -> Tool {
    define_blocking_tool(
        "image_crop",
        "Cuts a rectangle out of an image and attaches it. Call it when only part of a picture is \
         wanted, or to look closely at a detail.",
        move |args: Args, call| {
            studio.make(&args.path, (None, None), call, |image| crop(&image, &args))
        },
    )
    .output_schema::<Made>()
}

fn crop(image: &DynamicImage, &Args { x, y, width, height, .. }: &Args) -> Result<DynamicImage> {
    let (width, height) = (width.get(), height.get());
    if x.saturating_add(width) > image.width() || y.saturating_add(height) > image.height() {
        let size = format!("{}x{}", image.width(), image.height());
        return Err(Code::InvalidArgs.error(format!("the rectangle leaves the {size} image")));
    }
    Ok(image.crop_imm(x, y, width, height))
}
