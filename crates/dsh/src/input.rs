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
    match encoding_rs::UTF_8.decode(&bytes) {
        (_, _, true) => {
            Err(Diagnostic::new("this is not UTF-8 text").in_file(path).hint("save it as UTF-8"))
        }
        (text, ..) => Ok(text.into_owned()),
    }
}
