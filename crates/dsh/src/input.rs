//! Text that the user hands over in a file, or on stdin.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_tool::json::size;

const MAX_BYTES: usize = 16 << 20;

/// Reads a file, or stdin for `-`.
pub fn read_text(path: &Path) -> Result<String> {
    let source: Box<dyn Read> = match path == "-" {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).cannot("read", path)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).cannot("read", path)?;
    if bytes.len() > MAX_BYTES {
        return Err(Diagnostic::new(format!("the text is past the limit of {}", size(MAX_BYTES)))
            .in_file(path));
    }
    // This reads UTF-16 too, if it has its byte order mark. Without, its ASCII is padded with zeros.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let is_utf16 = text.bytes().take(2).any(|byte| byte == 0);
    if is_utf16 || is_malformed {
        let encoding = if is_utf16 { "UTF-16" } else { "GBK or another legacy encoding" };
        let error = Diagnostic::new(format!("this is not UTF-8 text: it looks like {encoding}"));
        return Err(error.in_file(path).hint("save it as UTF-8"));
    }
    Ok(text.into_owned())
}
