//! Files that come with results, stored under the hash of their content.

use std::io;
use std::path::Path;

use dsh_os::off_thread;
use dsh_profile::{Home, atomic};
use dsh_tool::Attachment;
use sha2::{Digest, Sha256};

use crate::cache;

pub(crate) async fn store(
    home: &Home,
    media_type: String,
    bytes: Vec<u8>,
) -> io::Result<Attachment> {
    let folder = home.attachments();
    off_thread(move || write(&folder, media_type, &bytes).inspect(|_| cache::prune(&folder))).await
}

fn write(folder: &Path, media_type: String, bytes: &[u8]) -> io::Result<Attachment> {
    let name = hex::encode(Sha256::digest(bytes));
    let path = folder.join(name).with_extension(extension(&media_type));
    atomic::write_cache(&path, bytes)?;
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
