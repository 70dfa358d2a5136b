//! Python's own version, and the `requires-python` that it must meet.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The oldest that the module `dsh` runs on.
const OLDEST: &str = ">=3.10";

pub(crate) type Version = [u32; 3];

/// Clauses of PEP 440, such as `>=3.11, <3.14`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Range(String);

impl TryFrom<String> for Range {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let range = Self(text);
        match range.to_string().split(',').all(|clause| meets([3, 0, 0], clause).is_some()) {
            true => Ok(range),
            false => Err(format!("{:?} is not a range of versions, such as \">=3.11\"", range.0)),
        }
    }
}

impl Range {
    pub(crate) fn allows(&self, version: Version) -> bool {
        self.to_string().split(',').all(|clause| meets(version, clause) == Some(true))
    }
}

/// With what dsh itself needs.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut clauses =
            Vec::from_iter(self.0.split(',').map(str::trim).filter(|it| !it.is_empty()));
        let is_newer =
            clauses.iter().any(|it| it.starts_with('>') && meets([3, 9, 99], it) == Some(false));
        clauses.extend((!is_newer).then_some(OLDEST));
        f.write_str(&clauses.join(","))
    }
}

/// Gives `None` for a clause that is none.
fn meets(version: Version, clause: &str) -> Option<bool> {
    let (operator, written) = clause.split_at(clause.find(|c: char| c.is_ascii_digit())?);
    let (written, is_prefix) = written.strip_suffix(".*").map_or((written, false), |it| (it, true));
    // A pre-release, such as `3.13.0rc1`, counts as its release.
    let release = written.split(|c: char| c.is_ascii_alphabetic()).next()?.trim_end_matches('.');
    let given = release.split('.').map(|it| it.parse().ok()).collect::<Option<Vec<u32>>>()?;
    let bound: Version = std::array::from_fn(|at| given.get(at).copied().unwrap_or(0));
    let is_equal = if is_prefix { version.starts_with(&given) } else { version == bound };
    Some(match operator.trim() {
        "==" | "===" => is_equal,
        "!=" => !is_equal,
        ">=" => version >= bound,
        "<=" => version <= bound,
        ">" => version > bound,
        "<" => version < bound,
        "~=" => version >= bound && version.starts_with(&given[..given.len() - 1]),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn each_operator_means_what_it_does_to_pip() {
        for (text, taken, left) in [
            ("", [3, 10, 0], [3, 9, 18]),
            (">=3.8", [3, 10, 0], [3, 9, 18]),
            (">= 3.11 , <3.13", [3, 12, 9], [3, 13, 0]),
            ("==3.12.*", [3, 12, 1], [3, 13, 1]),
            ("!=3.11.*", [3, 12, 0], [3, 11, 7]),
            ("~=3.11", [3, 14, 0], [4, 0, 0]),
            ("~=3.11.2", [3, 11, 9], [3, 12, 0]),
            (">3.11", [3, 11, 1], [3, 11, 0]),
            (">=3.13.0rc1", [3, 13, 0], [3, 12, 8]),
        ] {
            let range = Range::try_from(text.to_owned()).unwrap();
            assert!(range.allows(taken) && !range.allows(left), "{text}");
        }
        for text in ["3.11", "^3.11", ">=three", "=>3.11", ">=3..1"] {
            assert!(Range::try_from(text.to_owned()).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(440), ..ProptestConfig::default() })]

        #[test]
        fn no_range_allows_a_python_that_dsh_cannot_run_on(
            text in "((==|!=|>=?|<=?|~=|问)[23]?(\\.[0-9]{1,2}){0,3}(\\.\\*|rc1)?,?){0,3}",
            minor in 0..10u32,
        ) {
            prop_assert!(!Range::try_from(text).is_ok_and(|range| range.allows([3, minor, 5])));
        }
    }
}
