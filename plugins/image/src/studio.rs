//! Opening an image and attaching what is made of it, in bounded memory.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use dsh_sdk::prelude::*;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use rustix::fs::{Mode, OFlags};

use crate::format::Format;

const MAX_FILE_BYTES: u64 = 64 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Config {
    max_pixels: u64,
}

pub struct Studio {
    workspace: PathBuf,
    max_pixels: u64,
    turn: Mutex<()>,
}

/// An image whose header has been read.
pub struct Source<'a> {
    pub format: Format,
    pub bytes: usize,
    pub decoder: Box<dyn ImageDecoder>,
    orientation: Orientation,
    _turn: MutexGuard<'a, ()>,
}

/// The attached image.
#[derive(Serialize, JsonSchema)]
pub struct Made {
    format: Format,
    width: u32,
    height: u32,
    bytes: usize,
}

impl Studio {
    pub fn new(workspace: &Path, Config { max_pixels }: Config) -> Self {
        Self { workspace: workspace.into(), max_pixels, turn: Mutex::new(()) }
    }

    /// Only one image is open at a time, so that many calls take no more memory than one.
    pub fn open(&self, path: &str, call: Call) -> Result<Source<'_>> {
        let turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        call.check_cancelled()?;
        let file = self.workspace.join(path);
        if let Some(question) = lookalike::suggest(&self.workspace, &file) {
            bail!("`{path}` does not exist; {question}");
        }
        let source = read(&file).and_then(|file| Source::new(file, turn));
        source.with_context(|| format!("cannot read `{path}`"))
    }

    /// Attaches what `change` makes of the upright image, in the same format unless one is given.
    pub fn make(
        &self,
        path: &str,
        (format, quality): (Option<Format>, Option<u8>),
        call: Call,
        change: impl FnOnce(DynamicImage) -> Result<DynamicImage>,
    ) -> Result<Made> {
        let source = self.open(path, call)?;
        // A small file can claim a vast size.
        self.admit(source.size())?;
        let image = DynamicImage::from_decoder(source.decoder).map_err(explain);
        let mut image = image.with_context(|| format!("cannot decode `{path}`"))?;
        image.apply_orientation(source.orientation);
        call.check_cancelled()?;
        let image = change(image)?;
        call.check_cancelled()?;

        let (format, width, height) =
            (format.unwrap_or(source.format), image.width(), image.height());
        let file = format.encode(image, quality).context("cannot encode the image")?;
        call.attach(format.media_type(), &file)?;
        Ok(Made { format, width, height, bytes: file.len() })
    }

    pub fn admit(&self, (width, height): (u32, u32)) -> Result<()> {
        let limit = self.max_pixels;
        if u64::from(width) * u64::from(height) > limit {
            let message =
                format!("{width}x{height} is too large: the setting maxPixels is {limit}");
            return Err(Code::LimitExceeded.error(message));
        }
        Ok(())
    }
}

impl<'a> Source<'a> {
    fn new(file: Vec<u8>, turn: MutexGuard<'a, ()>) -> Result<Self> {
        let format = Format::of(&file).context("it is not a PNG, JPEG, GIF or WebP image")?;
        let bytes = file.len();
        let reader = ImageReader::with_format(Cursor::new(file), format.into());
        let mut decoder = Box::new(reader.into_decoder().map_err(explain)?);
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        Ok(Self { format, bytes, decoder, orientation, _turn: turn })
    }

    /// As a viewer shows it: a camera stores a portrait on its side.
    pub fn size(&self) -> (u32, u32) {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let (width, height) = self.decoder.dimensions();
        match self.orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (height, width),
            _ => (width, height),
        }
    }
}

/// The manifest's `permissions` decide which files can be opened.
fn read(path: &Path) -> Result<Vec<u8>> {
    // Opening a pipe would otherwise wait for a writer.
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let file = match rustix::fs::open(path, flags, Mode::empty()).map_err(io::Error::from) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            return Err(Code::Denied
                .error(format!("it is not a readable workspace file or attachment: {error}")));
        }
        opened => File::from(opened?),
    };
    let facts = file.metadata()?;
    ensure!(facts.is_file(), "it is not a regular file");
    if facts.len() > MAX_FILE_BYTES {
        return Err(Code::LimitExceeded.error(format!("it is over {} MiB", MAX_FILE_BYTES >> 20)));
    }
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn explain(error: ImageError) -> dsh_sdk::Error {
    match error {
        ImageError::Limits(_) => Code::LimitExceeded.error(error),
        _ => Code::ToolFailed.error(error),
    }
}
