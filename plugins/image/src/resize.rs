//! `image_resize`.

use std::num::NonZeroU32;
use std::sync::Arc;

use dsh_sdk::Tool;
use dsh_sdk::prelude::*;
use image::imageops::FilterType;
use image::{DynamicImage, Rgba};

use crate::Studio;
use crate::studio::Made;

#[derive(Deserialize, JsonSchema)]
struct Args {
    /// An image in the workspace, such as `photos/cat.jpg`, or the path of an attachment.
    path: String,
    /// The new width in pixels. Without it, the width follows from the height.
    width: Option<NonZeroU32>,
    /// The new height in pixels. Without it, the height follows from the width.
    height: Option<NonZeroU32>,
    /// Gives exactly `width` by `height`, even if that distorts. Otherwise the image fits within.
    #[serde(default)]
    stretch: bool,
}

pub fn tool(studio: Arc<Studio>) -> Tool {
    define_blocking_tool(
        "image_resize",
        "Scales an image to a width, a height or both, keeping its proportions, and attaches the \
         result. Call it when a picture should be smaller or larger, as for a thumbnail.",
        move |args: Args, call| {
            if args.width.or(args.height).is_none() {
                return Err(Code::InvalidArgs.error("give `width`, `height` or both"));
            }
            studio.make(&args.path, (None, None), call, |image| resize(&studio, image, &args))
        },
    )
    .output_schema::<Made>()
}

fn resize(studio: &Studio, mut image: DynamicImage, args: &Args) -> Result<DynamicImage> {
    let (width, height) = new_size(&image, args);
    studio.admit((width, height))?;
    // Unless it is weighed by its alpha, the colour of what cannot be seen bleeds into the edges.
    image = weigh(image, |colour, alpha| (colour * alpha + 127) / 255);
    // The filter's buffer has the old width and the new height, at 16 bytes a pixel. Averaging
    // needs none, and at three times the final size it loses nothing that would show.
    let rough = |old: u32, new: u32| old.min(new.saturating_mul(3));
    let rough = (rough(image.width(), width), rough(image.height(), height));
    if rough != (image.width(), image.height()) {
        image = image.thumbnail_exact(rough.0, rough.1);
    }
    studio.admit((image.width(), height))?;
    image = image.resize_exact(width, height, FilterType::Lanczos3);
    Ok(weigh(image, |colour, alpha| (colour * 255 + alpha / 2) / alpha.max(1)))
}

fn weigh(image: DynamicImage, by_alpha: impl Fn(u16, u16) -> u16) -> DynamicImage {
    if !image.has_alpha() {
        return image;
    }
    let mut image = image.into_rgba8();
    for Rgba([colours @ .., alpha]) in image.pixels_mut() {
        *colours = colours.map(|colour| by_alpha(colour.into(), (*alpha).into()).min(255) as u8);
    }
    image.into()
}

fn new_size(image: &DynamicImage, args: &Args) -> (u32, u32) {
    if let (Some(width), Some(height), true) = (args.width, args.height, args.stretch) {
        return (width.get(), height.get());
    }
    let ratio = |new: Option<NonZeroU32>, old: u32| {
        new.map_or(f64::INFINITY, |new| f64::from(new.get()) / f64::from(old))
    };
    let scale = ratio(args.width, image.width()).min(ratio(args.height, image.height()));
    let scaled = |old: u32| (f64::from(old) * scale).round().max(1.0) as u32;
    (scaled(image.width()), scaled(image.height()))
}
