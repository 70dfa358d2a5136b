//! A pattern for tools' names.

use std::fmt;
use std::str::{Chars, FromStr};

use globset::{Glob, GlobMatcher};
use serde::{Deserialize, Serialize};

/// globset panics on a pattern that is too large, or nested too deep, to compile.
const MAX_BYTES: usize = 128;

/// Such as `file_*`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ToolGlob(GlobMatcher);

impl ToolGlob {
    pub fn matches(&self, tool: &str) -> bool {
        self.0.is_match(tool)
    }

    /// False for one such as `Bash` or `get-*`, which has a character that no tool's name has.
    pub fn may_match(&self) -> bool {
        let text = self.0.glob().glob();
        let fits = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_*?".contains(c);
        text.contains(['[', '{']) || text.chars().all(fits)
    }

    /// How many characters of a name it spells out, and how many more it stands for one by one.
    /// A choice in braces counts as the least of its alternatives.
    pub fn specificity(&self) -> (usize, usize) {
        specificity(&mut self.0.glob().glob().chars(), false).0
    }
}

/// Reads to the end, or to that of an alternative. Also tells whether another one follows.
fn specificity(text: &mut Chars<'_>, is_in_braces: bool) -> ((usize, usize), bool) {
    let (mut spelled, mut single) = (0, 0);
    while let Some(c) = text.next() {
        match c {
            ',' | '}' if is_in_braces => return ((spelled, single), c == ','),
            '*' => {}
            '?' => single += 1,
            '[' => {
                text.find(|c| *c == ']');
                single += 1;
            }
            '{' => {
                let (mut least, mut has_more) = specificity(text, true);
                while has_more {
                    let next;
                    (next, has_more) = specificity(text, true);
                    least = least.min(next);
                }
                (spelled, single) = (spelled + least.0, single + least.1);
            }
            _ => spelled += 1,
        }
    }
    ((spelled, single), false)
}

impl FromStr for ToolGlob {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > MAX_BYTES {
            return Err(format!("a glob may have up to {MAX_BYTES} bytes"));
        }
        Ok(Self(Glob::new(text).map_err(|error| error.to_string())?.compile_matcher()))
    }
}

impl fmt::Display for ToolGlob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.glob().fmt(f)
    }
}

impl TryFrom<String> for ToolGlob {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<ToolGlob> for String {
    fn from(glob: ToolGlob) -> Self {
        glob.to_string()
    }
}

impl PartialEq for ToolGlob {
    fn eq(&self, other: &Self) -> bool {
        self.0.glob() == other.0.glob()
    }
}
