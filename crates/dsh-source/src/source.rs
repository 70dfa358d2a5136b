//! Where a plugin comes from, as the user writes it.

use std::fmt;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::PluginName;
use reqwest::Url;

#[derive(Debug, PartialEq)]
pub enum Source {
    Folder(PathBuf),
    Remote(Remote),
}

/// It displays as text that [`Source::parse`] reads from any folder.
#[derive(Debug, PartialEq)]
pub enum Remote {
    Archive {
        file: PathBuf,
        sha256: Option<String>,
    },
    Url {
        url: Url,
        sha256: Option<String>,
    },
    Git {
        url: String,
        reference: Option<String>,
    },
    /// `name`, or `name@range`.
    Npm(String),
}

impl Source {
    pub fn parse(text: &str) -> Result<Self> {
        let (place, fragment) = text.rsplit_once('#').map_or((text, None), |(a, b)| (a, Some(b)));
        let archive = |file: &str, sha256| {
            Ok(Remote::Archive {
                file: std::path::absolute(file).cannot("find", file.as_ref())?,
                sha256,
            })
        };
        let remote = match text.split_once(':') {
            _ if Path::new(text).is_file() && is_archive(text) => archive(text, None),
            _ if Path::new(text).exists() => return Ok(Self::Folder(text.into())),
            Some(("github", _)) => git(&github_url(&place["github:".len()..])?, fragment),
            _ if text.starts_with("git+") => git(&place["git+".len()..], fragment),
            Some(("https" | "http", _)) => {
                Ok(Remote::Url { url: download_url(place)?, sha256: hash(fragment)? })
            }
            Some(("npm", package)) => npm(package),
            _ if is_archive(text) => archive(text, None),
            _ if is_archive(place) => archive(place, hash(fragment)?),
            _ => match (bundled(text), npm(text)) {
                (Some(folder), _) => return Ok(Self::Folder(folder)),
                (_, Ok(package)) => Ok(package),
                _ => return Ok(Self::Folder(text.into())),
            },
        };
        remote.map(Self::Remote)
    }
}

impl Remote {
    /// Whether it names its content, so that fetching it again can bring nothing new.
    pub fn is_fixed(&self) -> bool {
        match self {
            Self::Archive { sha256, .. } | Self::Url { sha256, .. } => sha256.is_some(),
            Self::Git { reference, .. } => reference.as_deref().is_some_and(is_commit_id),
            Self::Npm(_) => false,
        }
    }
}

pub(crate) fn is_commit_id(reference: &str) -> bool {
    reference.len() == 40 && hex::decode(reference).is_ok()
}

pub(crate) fn is_archive(name: &str) -> bool {
    name.ends_with(".tgz") || name.ends_with(".tar.gz")
}

/// A plugin that came in dsh's own release archive.
fn bundled(name: &str) -> Option<PathBuf> {
    let name: PluginName = name.strip_prefix("dsh-plugin-").unwrap_or(name).parse().ok()?;
    let prefix = std::env::current_exe().ok()?.parent()?.parent()?.to_owned();
    Some(prefix.join("share/dsh/plugins").join(name.file_name())).filter(|folder| folder.is_dir())
}

fn github_url(repository: &str) -> Result<String> {
    let is_word = |word: &str| {
        word.starts_with(|c: char| c != '-')
            && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    match repository.trim_end_matches(".git").split_once('/') {
        Some((owner, name)) if is_word(owner) && is_word(name) => {
            Ok(format!("https://github.com/{owner}/{name}.git"))
        }
        _ => Err(Diagnostic::new(format!("`{repository}` is not a GitHub repository"))
            .hint("write github:owner/repo")),
    }
}

fn git(url: &str, reference: Option<&str>) -> Result<Remote> {
    let refuse = |what, text| {
        Err(Diagnostic::new(format!("`{text}` is not a git {what}"))
            .hint("write git+URL#REF, where neither part starts with `-`"))
    };
    // git would take `-x` for an option, and `x::y` for a helper program to run.
    let host = url.split_once("://").map_or(url, |(_, rest)| rest);
    if url.is_empty()
        || url.starts_with('-')
        || host.starts_with('-')
        || url.split(['/', '[']).next().is_some_and(|start| start.contains("::"))
    {
        return refuse("URL", url);
    }
    if let Some(bad) = reference.filter(|name| {
        name.is_empty() || name.starts_with(['-', '+', '^']) || name.contains([':', '*'])
    }) {
        return refuse("ref", bad);
    }
    let url = match url.contains(':') && !url.starts_with('.') {
        true => url.to_owned(),
        false => {
            std::path::absolute(url).cannot("find", url.as_ref())?.to_string_lossy().into_owned()
        }
    };
    Ok(Remote::Git { url, reference: reference.map(str::to_owned) })
}

fn download_url(text: &str) -> Result<Url> {
    let url =
        Url::parse(text).map_err(|error| Diagnostic::new(format!("this is not a URL: {error}")))?;
    if !dsh_http::is_private(&url) {
        return Err(
            Diagnostic::new("code is not downloaded over plain HTTP").hint("use an https:// URL")
        );
    }
    Ok(url)
}

fn hash(fragment: Option<&str>) -> Result<Option<String>> {
    let Some(fragment) = fragment else { return Ok(None) };
    match fragment.strip_prefix("sha256=") {
        Some(hash) if hash.len() == 64 && hex::decode(hash).is_ok() => {
            Ok(Some(hash.to_lowercase()))
        }
        _ => Err(Diagnostic::new(format!("`#{fragment}` is not a hash"))
            .hint("write #sha256= and 64 hexadecimal digits")),
    }
}

/// Only a registry's package: npm would build a git or folder spec, whatever it is told.
fn npm(spec: &str) -> Result<Remote> {
    let (name, range) =
        spec.rsplit_once('@').filter(|(name, _)| !name.is_empty()).unwrap_or((spec, ""));
    name.parse::<PluginName>().map_err(Diagnostic::new)?;
    if range.starts_with('.')
        || range.contains([':', '/'])
        || [".tgz", ".tar", ".gz"].iter().any(|end| spec.ends_with(end))
    {
        return Err(Diagnostic::new(format!("`{spec}` is not an npm package and version"))
            .hint("write NAME or NAME@RANGE"));
    }
    Ok(Remote::Npm(spec.to_owned()))
}

impl fmt::Display for Remote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tail = |start, part: &Option<String>| {
            part.iter().map(|part| format!("{start}{part}")).collect::<String>()
        };
        match self {
            Self::Archive { file, sha256 } => {
                write!(f, "{}{}", file.display(), tail("#sha256=", sha256))
            }
            Self::Url { url, sha256 } => write!(f, "{url}{}", tail("#sha256=", sha256)),
            Self::Git { url, reference } => write!(f, "git+{url}{}", tail("#", reference)),
            Self::Npm(spec) => write!(f, "npm:{spec}"),
        }
    }
}
