//! Text as people save it: with or without a byte order mark, in any encoding, with LF or CRLF.

use dsh_sdk::prelude::*;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

const BOM: &str = "\u{feff}";

/// The argument `encoding`.
#[derive(Deserialize, JsonSchema)]
pub struct Charset {
    /// The file's encoding, such as `gb18030` or `windows-1252`. By default UTF-8, or what its
    /// byte order mark says.
    encoding: Option<String>,
}

impl Charset {
    pub fn named(&self) -> Result<Option<&'static Encoding>> {
        let find = |label: &String| {
            Encoding::for_label_no_replacement(label.as_bytes())
                .ok_or_else(|| Code::InvalidArgs.error(format!("encoding: `{label}` is not known")))
        };
        self.encoding.as_ref().map(find).transpose()
    }
}

pub struct Text {
    /// Without the byte order mark, and with the file's own line endings.
    pub content: String,
    pub encoding: &'static Encoding,
    /// Saving it would not give the same bytes.
    is_lossy: bool,
    has_bom: bool,
}

impl Text {
    pub fn empty(named: Option<&'static Encoding>) -> Self {
        let encoding = named.unwrap_or(UTF_8);
        Self { content: String::new(), encoding, is_lossy: false, has_bom: false }
    }

    /// Nothing is guessed: most bytes are valid in several encodings.
    pub fn decode(bytes: &[u8], named: Option<&'static Encoding>) -> Result<Self> {
        let (content, encoding, is_lossy) = named.unwrap_or(UTF_8).decode(bytes);
        ensure!(!content.contains('\0'), "it is a binary file of {} bytes, not text", bytes.len());
        let has_bom = Encoding::for_bom(bytes).is_some();
        let mut text = Self { content: content.into(), encoding, is_lossy, has_bom };
        // Some encodings have two ways to write a character, and only one is ever saved.
        text.is_lossy |= encoding != UTF_8 && !text.encode().is_ok_and(|saved| saved == bytes);
        Ok(text)
    }

    /// What to tell the caller if it is lossy.
    pub fn flaw(&self) -> Option<String> {
        let tried = self.encoding.name();
        self.is_lossy.then(|| {
            format!(
                "it does not decode cleanly as {tried}: give its `encoding`, such as gb18030 or \
                 windows-1252"
            )
        })
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        let content = match self.has_bom {
            true => &[BOM, self.content.strip_prefix(BOM).unwrap_or(&self.content)].concat(),
            false => &self.content,
        };
        // `encoding_rs` only decodes these two.
        if self.encoding == UTF_16LE {
            return Ok(content.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.encoding == UTF_16BE {
            return Ok(content.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, is_lossy) = self.encoding.encode(content);
        ensure!(!is_lossy, "its encoding, {}, lacks some of the characters", self.encoding.name());
        Ok(bytes.into())
    }

    /// `new`, with the line ending that most of this text's lines have.
    pub fn conform(&self, new: &str) -> String {
        let (all, crlf) =
            (self.content.matches('\n').count(), self.content.matches("\r\n").count());
        match all {
            0 => new.to_owned(),
            _ if crlf * 2 > all => with_lf(new).replace('\n', "\r\n"),
            _ => with_lf(new),
        }
    }
}

pub fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n")
}
