//! From a file on disk to its text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_tool::json::size;

/// The most that a file of a plugin's may hold.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// A file's text, known to be within its size limit.
pub struct Document {
    pub path: PathBuf,
    pub text: String,
}

impl Document {
    /// Gives `None` if there is no such file.
    pub fn read(path: &Path, limit: usize) -> Result<Option<Self>> {
        let refuse = |message: String| Err(Diagnostic::new(message).in_file(path));
        // Opening a pipe would wait for a writer.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return refuse("this is not a regular file".into());
        }
        let file = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file.cannot("read", path)?,
        };
        let mut bytes = Vec::new();
        file.take(limit as u64 + 1).read_to_end(&mut bytes).cannot("read", path)?;
        if bytes.len() > limit {
            return refuse(format!("the file is larger than the limit of {}", size(limit)));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            let line = text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1;
            let error = Diagnostic::new("the file is not UTF-8 text").at_line(path, line);
            return Err(error.hint("save it as UTF-8"));
        }
        Ok(Some(Self { path: path.to_owned(), text: text.into_owned() }))
    }
}

/// Tells of a file that was likely meant to be `path`, such as `Cordis.yaml` for `cordis.yml`.
pub fn misnamed(path: &Path) -> Option<Diagnostic> {
    let (name, stem) = (path.file_name()?.to_str()?, path.file_stem()?.to_str()?);
    let is_meant = |other: &String| {
        let folded = other.trim().to_lowercase().replace('。', ".");
        // Windows hides the ending that Notepad or a second renaming adds.
        let endings = [".yml", ".yaml", ".yml.txt", ".yaml.txt", ".yml.yml"];
        other != name && folded.strip_prefix(stem).is_some_and(|ending| endings.contains(&ending))
    };
    let beside = fs::read_dir(path.parent()?).ok()?.flatten();
    let found = beside.filter_map(|file| file.file_name().into_string().ok()).find(is_meant)?;
    let hint = match path.exists() {
        true => format!("move what you need of it to {name}, and delete it"),
        false => format!("rename it to {name}"),
    };
    let warning = Diagnostic::new(format!("dsh reads {name}, not {found}"));
    Some(warning.in_file(&path.with_file_name(found)).hint(hint))
}
