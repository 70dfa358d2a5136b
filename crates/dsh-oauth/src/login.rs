//! The file of one plugin's login, which any number of processes share.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_profile::{Format, LoginFolder, atomic};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::time::{Instant, sleep};
use url::Url;

use crate::challenge::{Challenge, add_scopes};
use crate::http::PATIENCE;
use crate::record::{Grant, Record};

const PERIOD: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub struct Login {
    pub(crate) server: Url,
    pub(crate) folder: LoginFolder,
    /// Named for the server's whole URL, so that no other finds its tokens.
    file: PathBuf,
}

impl Login {
    pub fn new(folder: LoginFolder, server: &str) -> Result<Self> {
        let server =
            Url::parse(server).map_err(|error| Diagnostic::new(error).context("its URL"))?;
        let name = hex::encode(&Sha256::digest(server.as_str())[..16]);
        Ok(Self { file: folder.path.join(format!("{name}.json")), folder, server })
    }

    /// Whether the URL has a name and a password, which take the place of a token.
    pub fn has_password(&self) -> bool {
        !self.server.username().is_empty() || self.server.password().is_some()
    }

    /// Whether the server has ever asked for a login, or been given one.
    pub fn is_known(&self) -> bool {
        self.file.exists()
    }

    /// Keeps what the server has asked for, for the next login.
    pub async fn note(&self, challenge: &Challenge) -> Result<()> {
        let is_news = |record: &mut Record| {
            let mut merged = record.challenge.clone().unwrap_or_default();
            merged.resource_metadata =
                challenge.resource_metadata.clone().or(merged.resource_metadata);
            add_scopes(&mut merged.scopes, &challenge.scopes);
            record.challenge.replace(merged) != record.challenge
        };
        if !is_news(&mut self.read()?) {
            return Ok(());
        }
        let _lock = lock(&self.folder).await?;
        let mut record = self.read()?;
        is_news(&mut record);
        self.write(&record)
    }

    /// Puts `grant` in place of any other, and of those for URLs that the plugin no longer has.
    pub(crate) async fn save(&self, grant: Grant) -> Result<()> {
        let _lock = lock(&self.folder).await?;
        let challenge = self.read()?.challenge.map(|it| Challenge { scopes: Vec::new(), ..it });
        self.folder.empty_but_for(Some(&self.file))?;
        self.write(&Record { challenge, grant: Some(grant), ..Record::default() })
    }

    pub(crate) fn read(&self) -> Result<Record> {
        read(&self.file, &self.folder)
    }

    /// Only for whoever holds the lock.
    pub(crate) fn write(&self, record: &Record) -> Result<()> {
        let json = serde_json::to_vec_pretty(record).map_err(Diagnostic::new)?;
        atomic::write(&self.file, &json).cannot("write", &self.file)
    }
}

pub(crate) fn read(file: &Path, folder: &LoginFolder) -> Result<Record> {
    let bytes = match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Record::default()),
        bytes => bytes.cannot("read", file)?,
    };
    let stored: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    // Without serde's words, which may quote a token.
    let cause = match Format::try_from(stored["format"].clone()) {
        Err(newer) if stored["format"].is_u64() => format!("{newer}: upgrade dsh"),
        _ => match serde_json::from_value(stored) {
            Ok(record) => return Ok(record),
            Err(_) => format!("it is damaged: discard it with `{}`", folder.command("logout")),
        },
    };
    Err(Diagnostic::new(format!("cannot read {}: {cause}", file.display())))
}

/// Its holder may be waiting for the authorization server, or may have been suspended.
pub(crate) async fn lock(folder: &LoginFolder) -> Result<File> {
    let (lock, deadline) = (folder.lock_file()?, Instant::now() + 2 * PATIENCE);
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => sleep(PERIOD).await,
            Err(TryLockError::WouldBlock) => {
                return Err(Diagnostic::new("another dsh is keeping its login locked"));
            }
            Err(TryLockError::Error(error)) => return Err(error).cannot("lock", &folder.path),
        }
    }
}
