//! Errors and warnings that say what to do next. Internal to dsh.

use std::path::Path;
use std::{fmt, io};

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// An error or a warning as a way forward: what happened, where, and what to do next.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub message: String,
    pub place: Option<String>,
    pub hint: Option<String>,
}

impl Diagnostic {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), place: None, hint: None }
    }

    /// A warning about a key that is not among the `known` ones.
    pub fn unknown_key<'a>(key: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let hint = nearest(key, known).map(|near| format!("did you mean `{near}`?"));
        Self { hint, ..Self::new(format!("unknown key `{key}`")) }
    }

    pub fn in_file(self, file: &Path) -> Self {
        Self { place: Some(file.display().to_string()), ..self }
    }

    pub fn at_key(self, file: &Path, key: &str) -> Self {
        Self { place: Some(format!("{}, key `{key}`", file.display())), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Puts what was being attempted before the cause.
    pub fn context(self, attempt: impl fmt::Display) -> Self {
        Self { message: format!("{attempt}: {}", self.message), ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.place.iter().try_for_each(|place| write!(f, " ({place})"))
    }
}

impl std::error::Error for Diagnostic {}

pub trait IoContext<T> {
    /// Words a failure as "cannot `verb` `path`: cause".
    fn cannot(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn cannot(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|error| Diagnostic::new(format!("cannot {verb} {}: {error}", path.display())))
    }
}

/// The known name that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // The comparison is quadratic, and no name is this long.
    if typed.len() > 256 {
        return None;
    }
    let score = |name: &str| {
        let contained = typed.len() > 2 && name.contains(typed);
        strsim::jaro_winkler(typed, name).max(if contained { 0.8 } else { 0.0 })
    };
    known
        .into_iter()
        .map(|name| (score(name), name))
        .filter(|(score, _)| *score >= 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))
        .map(|(_, name)| name)
}
