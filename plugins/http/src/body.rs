//! A response's body: read up to a limit, decompressed, and decoded if it is text.

use std::io::Read;

use dsh_sdk::prelude::*;
use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;
use reqwest::Response;
use reqwest::header::{CONTENT_ENCODING, CONTENT_TYPE};

use crate::charset;

/// How far into a body its kind is looked for.
const SNIFFED_BYTES: usize = 2048;

pub struct Body {
    pub bytes: Vec<u8>,
    pub is_cut: bool,
    content_type: String,
    compression: String,
    limit: usize,
}

impl Body {
    pub async fn read(mut response: Response, limit: usize) -> Result<Self> {
        let [content_type, compression] = [CONTENT_TYPE, CONTENT_ENCODING].map(|name| {
            response.headers().get(name).map(|value| lower(value.as_bytes())).unwrap_or_default()
        });
        let mut bytes = Vec::new();
        while bytes.len() <= limit
            && let Some(chunk) = response.chunk().await.context("the response broke off")?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(Self { bytes, is_cut: false, content_type, compression, limit }.cut())
    }

    /// None is asked for, but some servers send gzip regardless.
    pub fn decompress(self) -> Result<Self> {
        match &*self.compression {
            _ if self.bytes.is_empty() => Ok(self),
            "gzip" | "x-gzip" => {
                let mut bytes = Vec::new();
                let mut gzip = MultiGzDecoder::new(&*self.bytes).take(self.limit as u64 + 1);
                let read = gzip.read_to_end(&mut bytes);
                ensure!(read.is_ok() || self.is_cut, "the response is not valid gzip");
                Ok(Self { bytes, ..self }.cut())
            }
            "br" | "compress" | "deflate" | "zstd" => {
                bail!("the response is compressed with {}, which is not read", self.compression)
            }
            _ => Ok(self),
        }
    }

    fn cut(mut self) -> Self {
        self.is_cut |= self.bytes.len() > self.limit;
        self.bytes.truncate(self.limit);
        self
    }

    pub fn media_type(&self) -> &str {
        match self.content_type.split(';').next().unwrap_or_default().trim() {
            "" => match self.start().trim_start_matches('\u{feff}').trim_start() {
                start if start.contains('\0') => "application/octet-stream",
                start if start.starts_with("<!doctype html") => "text/html",
                start if start.starts_with("<html") => "text/html",
                _ => "text/plain",
            },
            declared => declared,
        }
    }

    pub fn is_html(&self) -> bool {
        matches!(self.media_type(), "text/html" | "application/xhtml+xml")
    }

    /// `None` if it is binary.
    pub fn text(&self) -> Option<String> {
        let media_type = self.media_type();
        let suffixes = ["json", "xml", "javascript", "yaml", "toml"];
        let is_text = media_type.starts_with("text/")
            || suffixes.iter().any(|suffix| media_type.ends_with(suffix))
            || !self.start().contains('\0') && str::from_utf8(&self.bytes).is_ok();
        // A page that can be read as ASCII far enough to name its encoding is not UTF-16.
        let meta = || self.is_html().then(|| charset::of_html(&self.bytes)).flatten();
        let own =
            || meta().or_else(|| charset::of_xml(&self.start())).map(Encoding::output_encoding);
        let encoding = charset::of_content_type(&self.content_type).or_else(own).unwrap_or(UTF_8);
        // A byte order mark overrules both.
        is_text.then(|| encoding.decode(&self.bytes).0.into_owned())
    }

    fn start(&self) -> String {
        lower(&self.bytes[..self.bytes.len().min(SNIFFED_BYTES)])
    }
}

fn lower(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).to_ascii_lowercase()
}
