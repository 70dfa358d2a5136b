//! Where a plugin comes from, as the user writes it.

use std::fmt;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::{PluginName, Range};
use dsh_profile::{Origin, bundled_plugin};
use reqwest::Url;

use crate::hash::sha256_of;

/// Starts a git ref that is a range of versions, to be found among the tags.
pub(crate) const SEMVER: &str = "semver:";
const BUNDLED: [&str; 8] =
    ["files", "first-tool", "guard", "http", "image", "project", "shell", "timer"];
/// Starts the pin of anything but a repository.
pub(crate) const ARCHIVE_PIN: &str = "sha256:";

#[derive(Debug, PartialEq)]
pub enum Source {
    Folder(PathBuf),
    Remote(Remote),
}

/// It displays as text that [`Source::parse`] reads from any folder.
#[derive(Clone, Debug, PartialEq)]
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
    /// A requirement by name, such as `name[extra]>=1`.
    Pypi(String),
}

impl Source {
    pub fn parse(text: &str) -> Result<Self> {
        let (place, fragment) = text.rsplit_once('#').map_or((text, None), |(a, b)| (a, Some(b)));
        let remote = match text.split_once(':') {
            _ if Path::new(text).exists() => return on_disk(text.into(), None),
            _ if text.starts_with("git+") => git(&place["git+".len()..], fragment),
            Some(("github", _)) => git(&github_url(&place["github:".len()..])?, fragment),
            Some(("npm", package)) => npm(package),
            Some(("pypi", package)) => pypi(package),
            Some(("file" | "link", _)) if is_archive(place) => {
                return on_disk(path_of(place)?, hash(fragment)?);
            }
            Some(("file" | "link", _)) => return on_disk(path_of(text)?, None),
            Some(("https" | "http", _)) => match private_url(place)? {
                url if is_repository_url(&url) => git(place, fragment),
                url => Ok(Remote::Url { url, sha256: hash(fragment)? }),
            },
            Some(("ssh" | "git", rest)) if rest.starts_with("//") => git(place, fragment),
            Some((host, _)) if is_ssh_address(host, place) => git(place, fragment),
            _ if is_archive(text) => return on_disk(path_of(text)?, None),
            _ if is_archive(place) => return on_disk(path_of(place)?, hash(fragment)?),
            _ => match (bundled(text)?, npm(text)) {
                (Some(folder), _) => return Ok(Self::Folder(folder)),
                (_, Ok(package)) => Ok(package),
                _ => return path_of(text).map(Self::Folder),
            },
        };
        remote.map(Self::Remote)
    }
}

impl Remote {
    /// What a plugin of a profile was fetched from.
    pub fn of(origin: &Origin) -> Result<Self> {
        match Source::parse(&origin.from)? {
            Source::Remote(remote) => Ok(remote),
            Source::Folder(_) => Err(Diagnostic::new(format!("{} cannot be fetched", origin.from))
                .hint("add the plugin again from its source")),
        }
    }

    /// The nearest to the pin of `origin` that can be asked for. A file or a URL has only whatever
    /// is there now.
    pub(crate) fn at_pin(&self, origin: &Origin) -> Result<Self> {
        match (self, &origin.version) {
            (Self::Git { url, .. }, _) => git(url, Some(&origin.pin)),
            (Self::Npm(spec), Some(version)) => npm(&format!("{}@{version}", split_spec(spec).0)),
            (Self::Pypi(spec), _) => {
                let [name, extras, _] = split_requirement(spec);
                pypi(&format!("{name}{extras}=={}", origin.pin))
            }
            _ => Ok(self.clone()),
        }
    }

    /// Fails if it is a file here that no longer has what is pinned.
    pub fn check_pin(&self, pin: &str) -> Result<()> {
        let Self::Archive { file, .. } = self else { return Ok(()) };
        // What is installed may outlast its archive.
        let Ok(hash) = sha256_of(file) else { return Ok(()) };
        expect_pin(pin, &format!("{ARCHIVE_PIN}{hash}"))
    }

    /// Its name in a registry.
    pub fn package(&self) -> Option<&str> {
        match self {
            Self::Npm(spec) => Some(split_spec(spec).0),
            Self::Pypi(spec) => Some(split_requirement(spec)[0]),
            _ => None,
        }
    }

    /// Whether it names its content, so that fetching it again can bring nothing new.
    pub fn is_fixed(&self) -> bool {
        match self {
            Self::Archive { sha256, .. } | Self::Url { sha256, .. } => sha256.is_some(),
            Self::Git { reference, .. } => reference.as_deref().is_some_and(is_commit_id),
            Self::Npm(_) | Self::Pypi(_) => false,
        }
    }
}

pub(crate) fn expect_pin(pinned: &str, found: &str) -> Result<()> {
    match pinned == found {
        true => Ok(()),
        false => Err(Diagnostic::new(format!(
            "it is pinned to {pinned}, and its source now has {found}"
        ))),
    }
}

pub(crate) fn is_commit_id(reference: &str) -> bool {
    reference.len() == 40 && hex::decode(reference).is_ok()
}

pub(crate) fn is_archive(name: &str) -> bool {
    name.ends_with(".tgz") || name.ends_with(".tar.gz")
}

fn on_disk(path: PathBuf, sha256: Option<String>) -> Result<Source> {
    if path.is_dir() || !is_archive(&path.to_string_lossy()) {
        return Ok(Source::Folder(path));
    }
    let file = std::path::absolute(&path).cannot("find", &path)?;
    Ok(Source::Remote(Remote::Archive { file, sha256 }))
}

/// A path as a `package.json` may have it: after `file:` or `link:`, as a URL, or from `~`.
fn path_of(text: &str) -> Result<PathBuf> {
    let from_url = Url::parse(text).ok().filter(|_| text.starts_with("file://"));
    if let Some(path) = from_url.and_then(|url| url.to_file_path().ok()) {
        return Ok(path);
    }
    let path = ["file://", "file:", "link:"].iter().find_map(|scheme| text.strip_prefix(scheme));
    let path = Path::new(path.unwrap_or(text));
    if !path.starts_with("~") {
        return Ok(path.to_owned());
    }
    dsh_os::expand_tilde(path).ok_or_else(|| {
        Diagnostic::new("there is no home folder for `~` to stand for").hint("give the whole path")
    })
}

/// What a forge gives to clone, or the address of a repository's page on GitHub.
fn is_repository_url(url: &Url) -> bool {
    let path = url.path().trim_matches('/');
    path.ends_with(".git") || url.host_str() == Some("github.com") && path.split('/').count() == 2
}

/// `git@host:owner/repo`, or `[user@]host:repo.git`, where `host` is all before the colon.
fn is_ssh_address(host: &str, address: &str) -> bool {
    !host.contains(['/', '#']) && (host.starts_with("git@") || address.ends_with(".git"))
}

/// A plugin that came in dsh's own release archive. Its name never stands for a stranger's package.
fn bundled(word: &str) -> Result<Option<PathBuf>> {
    let name = word.strip_prefix("dsh-plugin-").unwrap_or(word);
    let folder = name.parse().ok().and_then(|name: PluginName| bundled_plugin(&name));
    if folder.is_none() && BUNDLED.contains(&name) {
        return Err(Diagnostic::new(format!(
            "`{word}` is a bundled plugin, and this dsh was installed without those"
        ))
        .hint(format!(
            "give the folder plugins/{name} of dsh's source, or write npm:{word} for npm's package"
        )));
    }
    Ok(folder)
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
            .hint("write git+URL#REF or git+URL#semver:RANGE, where neither part starts with `-`"))
    };
    let url = ssh_address_in(url).unwrap_or(url);
    // git would take `-x` for an option, and `x::y` for a helper program to run.
    let host = url.split_once("://").map_or(url, |(_, rest)| rest);
    if url.is_empty()
        || url.starts_with('-')
        || host.starts_with('-')
        || url.split(['/', '[']).next().is_some_and(|start| start.contains("::"))
    {
        return refuse("URL", url);
    }
    let is_sound = |name: &str| match name.strip_prefix(SEMVER) {
        Some(range) => Range::parse(range).is_some(),
        None => {
            !(name.is_empty() || name.starts_with(['-', '+', '^']) || name.contains([':', '*']))
        }
    };
    if let Some(bad) = reference.filter(|name| !is_sound(name)) {
        return refuse("ref", bad);
    }
    Ok(Remote::Git { url: for_git(url)?, reference: reference.map(str::to_owned) })
}

/// npm allows `ssh://git@host:owner/repo`, whose owner git would take for a port.
fn ssh_address_in(url: &str) -> Option<&str> {
    let address = url.strip_prefix("ssh://")?;
    let (_, host) = address.split('/').next()?.split_once('@')?;
    let (_, port) = host.split_once(':')?;
    (!host.starts_with('[') && !port.chars().all(|c| c.is_ascii_digit())).then_some(address)
}

/// A URL that means the same to git, from any folder.
fn for_git(url: &str) -> Result<String> {
    let is_path = url.starts_with("file:") && !url.starts_with("file://");
    if url.contains(':') && !url.starts_with('.') && !is_path {
        return Ok(url.to_owned());
    }
    let path = path_of(url)?;
    Ok(std::path::absolute(&path).cannot("find", &path)?.to_string_lossy().into_owned())
}

fn private_url(text: &str) -> Result<Url> {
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
    let (name, range) = split_spec(spec);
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

/// The name and the range.
fn split_spec(spec: &str) -> (&str, &str) {
    spec.rsplit_once('@').filter(|(name, _)| !name.is_empty()).unwrap_or((spec, ""))
}

/// Only an index's package, since a URL, a file or an option could have the installer run code.
/// `NAME@VERSION` is how `uvx` takes one.
fn pypi(spec: &str) -> Result<Remote> {
    let [name, extras, range] = split_requirement(spec);
    let range = match range.strip_prefix('@') {
        Some("latest") => String::new(),
        Some(version) => format!("=={version}"),
        None => range.replace(' ', ""),
    };
    let has_only = |text: &str, signs: &str| {
        text.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
    };
    let is_file =
        [".whl", ".zip", ".gz", ".tgz", ".tar", ".bz2", ".xz"].map(|it| spec.ends_with(it));
    if name.parse::<PluginName>().is_err()
        || !has_only(extras, "[]-_.,")
        || !(range.is_empty() || range.starts_with(['=', '<', '>', '!', '~']))
        || !has_only(&range, "=<>!~,.*+-_")
        || is_file.contains(&true)
    {
        return Err(Diagnostic::new(format!("`{spec}` is not a Python package and version"))
            .hint("write NAME, NAME@VERSION or 'NAME>=VERSION'"));
    }
    Ok(Remote::Pypi(format!("{name}{extras}{range}")))
}

/// The name, the extras with their brackets, and the rest.
pub(crate) fn split_requirement(spec: &str) -> [&str; 3] {
    let end = spec.find(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c));
    let (name, rest) = spec.split_at(end.unwrap_or(spec.len()));
    let end = rest.find(']').filter(|_| rest.starts_with('['));
    let (extras, range) = rest.split_at(end.map_or(0, |at| at + 1));
    [name, extras, range]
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
            Self::Pypi(spec) => write!(f, "pypi:{spec}"),
        }
    }
}
