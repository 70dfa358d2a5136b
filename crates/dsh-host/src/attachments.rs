//! Files that come with results, stored under the hash of their content.

use std::io;
use std::path::Path;
use std::sync::Arc;

use dsh_os::off_thread;
use dsh_profile::{Home, atomic};
use dsh_tool::Attachment;
use sha2::{Digest, Sha256};

use crate::cache;
use crate::holder::Holder;

/// How many hexadecimal digits a file's name has before its dot.
const NAME_LENGTH: usize = 64;

pub(crate) async fn store(
    home: &Home,
    owner: Option<Arc<Holder>>,
    media_type: String,
    bytes: Vec<u8>,
) -> io::Result<Attachment> {
    let folder = home.attachments();
    off_thread(move || {
        let name = name_for(&bytes, owner.as_deref());
        let path = folder.join(name).with_extension(extension(&media_type));
        atomic::write_cache(&path, &bytes)?;
        cache::prune(&folder);
        Ok(Attachment { path, media_type, size: bytes.len() as u64 })
    })
    .await
}

/// A holder's file starts with its mark, and nobody else can tell the rest from the content.
fn name_for(content: &[u8], owner: Option<&Holder>) -> String {
    let Some(owner) = owner else { return hex::encode(Sha256::digest(content)) };
    let hash = Sha256::new_with_prefix(&owner.secret).chain_update(content).finalize();
    let mut name = mark_of(owner) + &hex::encode(hash);
    name.truncate(NAME_LENGTH);
    name
}

fn mark_of(holder: &Holder) -> String {
    hex::encode(&Sha256::digest(&holder.secret)[..8])
}

/// Whether `json` has the name of a file in `folder` that was not stored for `holder`.
pub(crate) fn names_anothers(json: &str, holder: &Holder, folder: &Path) -> bool {
    let text = with_letters_unescaped(json);
    text.match_indices('.').any(|(dot, _)| {
        let hash = dot.checked_sub(NAME_LENGTH).and_then(|start| text.get(start..dot));
        let Some(hash) = hash.filter(|it| it.bytes().all(|byte| byte.is_ascii_hexdigit())) else {
            return false;
        };
        let mut ending = text[dot + 1..].split(|c: char| !c.is_ascii_alphanumeric());
        let file = folder.join(hash).with_extension(ending.next().unwrap_or_default());
        !hash.starts_with(&mark_of(holder)) && file.exists()
    })
}

/// JSON may spell `a` as `\u0061`.
fn with_letters_unescaped(json: &str) -> String {
    let mut pieces = json.split("\\u00");
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (code, rest) = piece.split_at_checked(2).unwrap_or(("", piece));
        text.extend(u8::from_str_radix(code, 16).map(char::from));
        text += rest;
    }
    text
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
