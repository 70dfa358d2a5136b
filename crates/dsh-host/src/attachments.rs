//! Files that come with results, stored under the hash of their content.

use std::io;
use std::path::Path;

use dsh_profile::{Home, atomic};
use dsh_tool::{Attachment, CallError, Code};
use sha2::{Digest, Sha256};

use crate::{Host, cache};

pub(crate) struct File {
    pub media_type: String,
    pub bytes: Vec<u8>,
}

pub(crate) async fn store(home: &Home, files: Vec<File>) -> Result<Vec<Attachment>, CallError> {
    if files.is_empty() {
        return Ok(Vec::new());
    }
    write_all(home, files).await.map_err(|error| {
        Code::ToolFailed.error(format!("the tool ran, but its attachment was not stored: {error}"))
    })
}

impl Host {
    /// Stores a front end's own file, so that its path can be given to a tool.
    pub async fn attach(&self, media_type: &str, bytes: Vec<u8>) -> io::Result<Attachment> {
        let file = File { media_type: media_type.to_owned(), bytes };
        Ok(write_all(&self.0.options.home, vec![file]).await?.remove(0))
    }
}

async fn write_all(home: &Home, files: Vec<File>) -> io::Result<Vec<Attachment>> {
    let folder = home.attachments();
    let task = tokio::task::spawn_blocking(move || {
        let stored = files.into_iter().map(|file| write(&folder, file)).collect();
        cache::prune(&folder);
        stored
    });
    task.await?
}

fn write(folder: &Path, File { media_type, bytes }: File) -> io::Result<Attachment> {
    let name = hex::encode(Sha256::digest(&bytes));
    let path = folder.join(name).with_extension(extension(&media_type));
    atomic::write_cache(&path, &bytes)?;
    Ok(Attachment { path, media_type, size: bytes.len() as u64 })
}

/// The media type is the plugin's text, so only a plain word of it reaches the path.
fn extension(media_type: &str) -> &str {
    match media_type.split(['/', '+', ';']).nth(1) {
        Some("plain") => "txt",
        Some(word) if (1..=5).contains(&word.len()) && is_plain(word) => word,
        _ => "bin",
    }
}

fn is_plain(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
