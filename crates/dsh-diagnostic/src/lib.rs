//! Errors and warnings that say what to do next. Internal to dsh.

mod trouble;

use std::path::Path;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

pub use trouble::Trouble;

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// The most warnings that one file gets at a time.
const MAX_WARNINGS: usize = 50;

/// An error or a warning as a way forward: what happened, where, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Diagnostic {
    pub message: String,
    pub place: Option<String>,
    pub hint: Option<String>,
    pub code: Option<Trouble>,
}

impl Diagnostic {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), place: None, hint: None, code: None }
    }

    /// A warning about a key that is not among the `known` ones.
    pub fn unknown_key<'a>(key: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let hint = nearest(key, known).map(|near| format!("did you mean `{near}`?"));
        Self { hint, ..Self::new(format!("unknown key `{key}`")) }
    }

    pub fn in_file(self, file: &Path) -> Self {
        Self { place: Some(file.display().to_string()), ..self }
    }

    pub fn at_line(self, file: &Path, line: usize) -> Self {
        Self { place: Some(format!("{}, line {line}", file.display())), ..self }
    }

    pub fn at_key(self, file: &Path, key: &str) -> Self {
        Self { place: Some(format!("{}, key `{key}`", file.display())), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn code(self, code: Trouble) -> Self {
        Self { code: Some(code), ..self }
    }

    /// Gives it `code`, unless it has a more exact one.
    pub fn or_code(self, code: Trouble) -> Self {
        Self { code: self.code.or(Some(code)), ..self }
    }

    /// Offers another way out, after the one that it has.
    pub fn or_hint(self, other: impl fmt::Display) -> Self {
        let first = self.hint.as_ref().map(|hint| format!("{hint}; or ")).unwrap_or_default();
        self.hint(format!("{first}{other}"))
    }

    /// Puts what was being attempted before the cause.
    pub fn context(self, attempt: impl fmt::Display) -> Self {
        Self { message: format!("{attempt}: {}", self.message), ..self }
    }

    /// For where there is room for only one text.
    pub fn message_and_hint(&self) -> String {
        match &self.hint {
            Some(hint) => format!("{}; {hint}", self.message),
            None => self.message.clone(),
        }
    }

    /// Adds it to one file's `warnings`, unless it is among them or they are already too many.
    pub fn add_to(self, warnings: &mut Vec<Self>) {
        if warnings.len() > MAX_WARNINGS || warnings.contains(&self) {
            return;
        }
        warnings.push(match warnings.len() {
            MAX_WARNINGS => Self { place: self.place, ..Self::new("there is more to warn of") }
                .hint("correct the above to see the rest"),
            _ => self,
        });
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Some(place) = &self.place {
            write!(f, " ({place})")?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostic {}

pub trait IoContext<T> {
    /// Words a failure as "cannot `verb` `path`: cause".
    fn cannot(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn cannot(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|error| Diagnostic {
            hint: remedy(&error).map(str::to_owned),
            ..Diagnostic::new(format!("cannot {verb} {}: {error}", path.display()))
        })
    }
}

/// The hint for a failure that is the machine's, so that no caller puts it down to a plugin.
fn remedy(error: &io::Error) -> Option<&'static str> {
    Some(match error.kind() {
        io::ErrorKind::StorageFull => "the disk is full: free some space, then try again",
        io::ErrorKind::QuotaExceeded => "your disk quota is used up: free some, then try again",
        io::ErrorKind::FileTooLarge => "raise the limit on a file's size, which `ulimit -f` shows",
        io::ErrorKind::ReadOnlyFilesystem => "that file system is mounted read-only",
        io::ErrorKind::PermissionDenied => "check who owns it, and its permissions",
        _ => return None,
    })
}

/// The known name that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // The comparison is quadratic, and no name is this long.
    if typed.len() > 256 {
        return None;
    }
    let typed = typed.to_lowercase();
    let score = |name: &str| {
        let name = name.to_lowercase();
        let contained = typed.len() > 2 && name.contains(&typed);
        strsim::jaro_winkler(&typed, &name).max(if contained { 0.8 } else { 0.0 })
    };
    known
        .into_iter()
        .map(|name| (score(name), name))
        .filter(|(score, _)| *score >= 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))
        .map(|(_, name)| name)
}
