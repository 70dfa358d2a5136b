//! Brings a remote source's files into a folder. None of its code runs, unless it may be built.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_profile::Home;
use reqwest::Url;
use reqwest::redirect::Policy;
use tokio::time::timeout;

use crate::hash::sha256_of;
use crate::server::Release;
use crate::source::ARCHIVE_PIN;
use crate::{Remote, archive, git, npm, pypi};

const SILENCE: Duration = Duration::from_secs(60);
const MAX_REDIRECTS: usize = 10;

/// Hears how many bytes have come, and of how many.
pub type OnDownload<'a> = &'a dyn Fn(u64, Option<u64>);

pub(crate) struct Files {
    pub root: PathBuf,
    pub pin: String,
    /// If they are a registry's package.
    pub release: Option<Release>,
}

impl Remote {
    /// Works in `scratch`.
    pub(crate) async fn fetch(
        &self,
        home: &Home,
        scratch: &Path,
        may_build: bool,
        on_download: OnDownload<'_>,
    ) -> Result<Files> {
        let files = scratch.join("files");
        fs::create_dir(&files).cannot("create", &files)?;
        let (file, expected) =
            match self {
                Self::Git { url, reference } => {
                    return git::checkout(url, reference.as_deref(), &files)
                        .await
                        .map(|pin| Files { root: files, pin, release: None });
                }
                Self::Archive { file, sha256 } => (file.clone(), sha256.as_ref()),
                Self::Url { url, sha256 } => {
                    (download(url, scratch, on_download).await?, sha256.as_ref())
                }
                Self::Npm(spec) => (npm::download(spec, scratch).await?, None),
                Self::Pypi(spec) => {
                    let release = pypi::look_up(home, spec, scratch, may_build).await?;
                    return Ok(Files {
                        root: files,
                        pin: release.version.clone(),
                        release: Some(release),
                    });
                }
            };
        let actual =
            sha256_of(&file).cannot("read", &file).map_err(|e| e.hint("check the path"))?;
        if let Some(expected) = expected.filter(|expected| **expected != actual) {
            return Err(Diagnostic::new(format!("its sha256 hash is {actual}, not {expected}"))
                .hint("the file has changed or is damaged: ask its author for the right hash"));
        }
        let root = archive::unpack(&file, &files).await?;
        let release = self.package().and_then(|name| Release::of_npm(name, &root).ok());
        Ok(Files { root, pin: format!("{ARCHIVE_PIN}{actual}"), release })
    }
}

async fn download(url: &Url, scratch: &Path, on_download: OnDownload<'_>) -> Result<PathBuf> {
    let failed = |cause: String| {
        Diagnostic::new(format!("the download failed: {cause}"))
            .hint("check the URL, then try again")
    };
    let silent = |_| failed(format!("the server was silent for {} s", SILENCE.as_secs()));
    let redirects = Policy::custom(|attempt| match attempt.previous() {
        earlier if earlier.len() > MAX_REDIRECTS => attempt.error("too many redirects"),
        [first, ..]
            if attempt.url().scheme() == first.scheme() && dsh_http::is_private(attempt.url()) =>
        {
            attempt.follow()
        }
        _ => attempt.error("it redirects to a URL that is not as safe"),
    });
    let request = dsh_http::client(url, redirects)?.get(url.clone()).send();
    let mut response = timeout(SILENCE, request)
        .await
        .map_err(silent)?
        .map_err(|e| failed(dsh_http::cause(&e)))?;
    if !response.status().is_success() {
        return Err(failed(format!("the server answered {}", response.status())));
    }
    let (path, total) = (scratch.join("archive"), response.content_length());
    let (mut file, mut received) = (File::create(&path).cannot("write", &path)?, 0);
    while received.max(total.unwrap_or(0)) <= archive::MAX_BYTES {
        let chunk = timeout(SILENCE, response.chunk()).await.map_err(silent)?;
        let chunk = chunk
            .map_err(|error| failed(format!("it was cut off: {}", dsh_http::cause(&error))))?;
        let Some(chunk) = chunk else { return Ok(path) };
        file.write_all(&chunk).cannot("write", &path)?;
        received += chunk.len() as u64;
        on_download(received, total);
    }
    Err(archive::too_large())
}
