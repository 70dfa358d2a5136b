//! The npm and Python packages that a fetched plugin has been installed with, so that a project's
//! other users get the same.

use std::fmt;
use std::path::Path;

use dsh_diagnostic::{IoContext, Result};
use serde::{Deserialize, Serialize};

use crate::{Format, atomic};

/// One line of a lock. It comes with a clone, so it can be nothing but a registry's package.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Dependency {
    /// `express>debug@2.6.9 sha512-…`, for the `debug` that is installed within `express`.
    Npm { way: Vec<String>, version: String, integrity: Option<String> },
    /// `anyio==4.1.0`. It has no hash, since each platform has a file of its own.
    Python { name: String, version: String },
}

/// A file that lists some, in a plugin's folder.
#[derive(Clone, Copy)]
pub enum Dependencies {
    /// What is to be installed, as far as it is needed.
    Pinned,
    Installed,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: Format,
    packages: Vec<Dependency>,
}

impl Dependency {
    /// Starts the version of an npm package that is installed under another name.
    pub const ALIAS: &str = "npm:";
}

impl Dependencies {
    /// A file that is missing or unreadable lists none.
    pub fn read(self, folder: &Path) -> Vec<Dependency> {
        let text = std::fs::read(folder.join(self.name())).unwrap_or_default();
        serde_json::from_slice(&text).map(|it: Stored| it.packages).unwrap_or_default()
    }

    /// With none, there is no file.
    pub fn write(self, folder: &Path, mut packages: Vec<Dependency>) -> Result<()> {
        let path = folder.join(self.name());
        if packages.is_empty() {
            let _ = std::fs::remove_file(path);
            return Ok(());
        }
        packages.sort();
        packages.dedup();
        let text = serde_json::json!(Stored { format: Format::default(), packages }).to_string();
        atomic::write_cache(&path, text.as_bytes()).cannot("write", &path)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Pinned => ".dsh-pinned.json",
            Self::Installed => ".dsh-packages.json",
        }
    }
}

impl TryFrom<String> for Dependency {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        let found = python(&line).or_else(|| npm(&line));
        found.ok_or_else(|| format!("{line:?} is neither NAME==VERSION nor NAME@VERSION"))
    }
}

fn python(line: &str) -> Option<Dependency> {
    let (name, version) = line.split_once("==")?;
    (is_word(name, "-_.") && is_version(version))
        .then(|| Dependency::Python { name: name.into(), version: version.into() })
}

fn npm(line: &str) -> Option<Dependency> {
    let (package, integrity) = line.split_once(' ').map_or((line, None), |(a, b)| (a, Some(b)));
    let (outer, last) = package.rsplit_once('>').map_or((None, package), |(a, b)| (Some(a), b));
    let (name, version) = name_and_version(last)?;
    let way = Vec::from_iter(outer.into_iter().flat_map(|it| it.split('>')).chain([name]));
    let is_sound = match version.strip_prefix(Dependency::ALIAS) {
        Some(real) => name_and_version(real).is_some_and(|(a, b)| is_npm_name(a) && is_version(b)),
        None => is_version(version),
    };
    let is_sound = is_sound
        && way.iter().all(|name| is_npm_name(name))
        && integrity.is_none_or(|hash| is_word(hash, "-+/= "));
    let (way, integrity) = (way.into_iter().map(Into::into).collect(), integrity.map(Into::into));
    is_sound.then(|| Dependency::Npm { way, version: version.into(), integrity })
}

fn name_and_version(text: &str) -> Option<(&str, &str)> {
    let at = 1 + text.get(1..)?.find('@')?;
    Some((&text[..at], &text[at + 1..]))
}

fn is_npm_name(name: &str) -> bool {
    let scoped = name.strip_prefix('@').and_then(|name| name.split_once('/'));
    let (scope, name) = scoped.unwrap_or(("a", name));
    is_word(scope, "-_.") && is_word(name, "-_.~")
}

/// Installers take a word that ends like an archive for a file.
fn is_version(version: &str) -> bool {
    version.starts_with(|first: char| first.is_ascii_digit())
        && is_word(version, "-_.+!")
        && ![".tgz", ".tar", ".gz", ".whl", ".zip"].iter().any(|end| version.ends_with(end))
}

fn is_word(text: &str, signs: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
}

impl fmt::Display for Dependency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Python { name, version } => write!(f, "{name}=={version}"),
            Self::Npm { way, version, integrity } => {
                write!(f, "{}@{version}", way.join(">"))?;
                if let Some(hash) = integrity {
                    write!(f, " {hash}")?;
                }
                Ok(())
            }
        }
    }
}

impl From<Dependency> for String {
    fn from(dependency: Dependency) -> Self {
        dependency.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_registrys_package_is_taken() {
        for line in ["a_b==1!2.0+c", "@a/b>c@1.0.0-rc.1 sha512-a+/==", "a>b-cjs@npm:@c/b@1.0.0"] {
            assert_eq!(Dependency::try_from(line.to_owned()).unwrap().to_string(), line);
        }
        let others =
            ["--index-url==1", "a==1\n-e .", "a==1 --hash", "..>a@1", "a@file:b", "a@1.tgz"];
        for line in others.into_iter().chain(["a@npm:b@git:c", "a/b@1", "a@b/c", "", "字@1"]) {
            assert!(Dependency::try_from(line.to_owned()).is_err(), "{line}");
        }
    }

    #[test]
    fn any_line_is_refused_or_comes_back_as_it_was() {
        let (mut random, mut taken) = (fastrand::Rng::with_seed(1), 0);
        let pieces = ["a", "a", "@1", "@", ">", "==", "1", "/", " ", "npm:", "字"];
        for _ in 0..5000 {
            let line: String =
                (0..random.usize(..7)).filter_map(|_| random.choice(pieces)).collect();
            if let Ok(dependency) = Dependency::try_from(line.clone()) {
                assert_eq!(dependency.to_string(), line);
                taken += 1;
            }
        }
        assert!(taken > 10);
    }
}
