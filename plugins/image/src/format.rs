//! The formats that are read and written.

use std::io::Cursor;

use dsh_sdk::prelude::*;
use image::codecs::gif::GifEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, Frame, ImageFormat, Rgb, RgbImage};

const DEFAULT_QUALITY: u8 = 85;
/// From 1 to 30. The slowest takes many times as long, for a palette that looks the same.
const GIF_SPEED: i32 = 10;

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Png,
    Jpeg,
    Gif,
    Webp,
}

impl Format {
    /// Told by the content, since a file's name is often wrong.
    pub fn of(file: &[u8]) -> Option<Self> {
        let found = image::guess_format(file).ok()?;
        [Self::Png, Self::Jpeg, Self::Gif, Self::Webp].into_iter().find(|&own| found == own.into())
    }

    pub fn media_type(self) -> &'static str {
        ImageFormat::from(self).to_mime_type()
    }

    pub fn encode(self, image: DynamicImage, quality: Option<u8>) -> Result<Vec<u8>> {
        let mut file = Cursor::new(Vec::new());
        match self {
            Self::Png | Self::Webp => image.write_to(&mut file, self.into())?,
            Self::Jpeg => {
                JpegEncoder::new_with_quality(&mut file, quality.unwrap_or(DEFAULT_QUALITY))
                    .encode_image(&on_white(image))?;
            }
            Self::Gif => GifEncoder::new_with_speed(&mut file, GIF_SPEED)
                .encode_frame(Frame::new(image.into_rgba8()))?,
        }
        Ok(file.into_inner())
    }
}

impl From<Format> for ImageFormat {
    fn from(format: Format) -> Self {
        match format {
            Format::Png => Self::Png,
            Format::Jpeg => Self::Jpeg,
            Format::Gif => Self::Gif,
            Format::Webp => Self::WebP,
        }
    }
}

/// JPEG has no transparency, and merely dropping it would show the hidden colour, usually black.
fn on_white(image: DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0.map(u16::from);
        Rgb([red, green, blue].map(|colour| (255 - (255 - colour) * alpha / 255) as u8))
    })
}
