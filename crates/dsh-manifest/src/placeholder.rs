//! What stands for a folder or a setting in the text of a manifest's `mcp`.

use std::fmt;
use std::path::PathBuf;

use serde_json::Value;

use crate::place::WORKSPACE;

const DATA: &str = "$DATA";
const PLUGIN: &str = "$PLUGIN";
const SETTING: &str = "${config:";

/// It displays as it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    Text(&'a str),
    Workspace,
    Data,
    Plugin,
    Setting(&'a str),
}

/// What the placeholders stand for.
#[derive(Default)]
pub struct Filling {
    pub workspace: PathBuf,
    pub data: PathBuf,
    pub plugin: PathBuf,
    pub settings: Value,
}

impl<'a> Piece<'a> {
    pub fn all_in(text: &'a str) -> Vec<Self> {
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (at, _) in text.match_indices('$') {
            let Some(piece) = Self::starting(&text[at..]) else { continue };
            pieces.extend((at > done).then(|| Self::Text(&text[done..at])));
            pieces.push(piece);
            done = at + piece.to_string().len();
        }
        pieces.extend((done < text.len()).then(|| Self::Text(&text[done..])));
        pieces
    }

    fn starting(text: &'a str) -> Option<Self> {
        if let Some(rest) = text.strip_prefix(SETTING) {
            let (key, after) = rest.split_at(rest.find(|c| !Self::fits_key(c))?);
            return (after.starts_with('}') && !key.is_empty()).then_some(Self::Setting(key));
        }
        // A shell's `$DATABASE_URL` is its own.
        let goes_on =
            |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let is = |word| text.strip_prefix(word).is_some_and(|rest| !goes_on(rest));
        match text {
            _ if text.starts_with(WORKSPACE) => Some(Self::Workspace),
            _ if is(DATA) => Some(Self::Data),
            _ => is(PLUGIN).then_some(Self::Plugin),
        }
    }

    /// Whether a setting that is named in a text may have this in its key.
    pub fn fits_key(c: char) -> bool {
        c.is_alphanumeric() || "_-.".contains(c)
    }
}

impl fmt::Display for Piece<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Workspace => f.write_str(WORKSPACE),
            Self::Data => f.write_str(DATA),
            Self::Plugin => f.write_str(PLUGIN),
            Self::Setting(key) => write!(f, "{SETTING}{key}}}"),
        }
    }
}

impl Filling {
    /// What is filled in is not looked at again.
    pub fn fill(&self, text: &str) -> String {
        let value = |piece| match piece {
            Piece::Text(text) => text.to_owned(),
            Piece::Workspace => self.workspace.display().to_string(),
            Piece::Data => self.data.display().to_string(),
            Piece::Plugin => self.plugin.display().to_string(),
            Piece::Setting(key) => match &self.settings[key] {
                Value::String(text) => text.clone(),
                Value::Null => String::new(),
                other => other.to_string(),
            },
        };
        Piece::all_in(text).into_iter().map(value).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;

    #[test]
    fn only_whole_placeholders_are_filled_and_only_once() {
        let settings = json!({ "键": "$DATA", "port": 80 });
        let filling = Filling { data: "/d".into(), settings, ..Filling::default() };
        assert_eq!(filling.fill("$DATA/a:${config:port} ${config:键}"), "/d/a:80 $DATA");
        let others = "$DATABASE ${DATA} ${config:} ${config:a b} ${config:port";
        assert_eq!(filling.fill(others), others);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19), ..ProptestConfig::default() })]

        #[test]
        fn the_pieces_make_up_the_text(text in r"(\$|\$DATA|\$WORKSPACE|\$\{config:|\}|a|问|/){0,12}") {
            prop_assert_eq!(String::from_iter(Piece::all_in(&text).iter().map(Piece::to_string)), text);
        }
    }
}
