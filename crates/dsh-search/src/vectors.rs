//! The tools' vectors: from the cache, or else from the server, in batches.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::cache;
use dsh_model::{Embedder, Vector};
use dsh_os::off_thread;
use dsh_profile::atomic;
use dsh_tool::Definition;
use tokio::time::timeout;

/// It is part of each file's name. A file holds 32-bit floats, the lowest byte first.
const FORMAT: u32 = 1;
/// Small models take 512 tokens, and some servers refuse more.
const TEXT_BYTES: usize = 1000;
const BATCH_TEXTS: usize = 32;
const BATCH_PATIENCE: Duration = Duration::from_secs(60);

struct Entry {
    text: String,
    file: PathBuf,
    /// Empty until it is known.
    vector: Vector,
}

/// One for each tool, of that many `dimensions`. Each batch is kept as it comes, so that no work is
/// lost if this is dropped.
pub(crate) async fn of(
    tools: Arc<[Arc<Definition>]>,
    embedder: Arc<Embedder>,
    dimensions: usize,
    folder: PathBuf,
) -> Result<Vec<Vector>> {
    let model = embedder.identity();
    let mut entries = off_thread(move || {
        cache::prune(&folder);
        let entry = |tool: &Arc<Definition>| {
            let text = format!("{}: {}", tool.name.as_str().replace('_', " "), tool.description);
            let text = shortened(&text).to_owned();
            let file = folder.join(cache::digest(&(FORMAT, &model, &text)));
            let vector = fs::read(&file).ok().and_then(|bytes| decode(&bytes, dimensions));
            Entry { text, file, vector: vector.unwrap_or_default() }
        };
        Vec::from_iter(tools.iter().map(entry))
    })
    .await;
    let mut missing = Vec::from_iter(entries.iter_mut().filter(|entry| entry.vector.is_empty()));
    for batch in missing.chunks_mut(BATCH_TEXTS) {
        let texts = Vec::from_iter(batch.iter().map(|entry| entry.text.as_str()));
        let vectors = timeout(BATCH_PATIENCE, embedder.embed(&texts)).await;
        let vectors = vectors.map_err(|_| silent(&embedder, BATCH_PATIENCE))??;
        if vectors.iter().any(|vector| vector.len() != dimensions) {
            let site = embedder.site();
            return Err(Diagnostic::new(format!(
                "{site} has answered with vectors of unlike sizes"
            )));
        }
        let mut files = Vec::new();
        for (entry, vector) in batch.iter_mut().zip(vectors) {
            files.push((entry.file.clone(), encode(&vector)));
            entry.vector = vector;
        }
        // What cannot be kept is asked for again by the next process.
        let keep = move || files.iter().try_for_each(|(file, it)| atomic::write_cache(file, it));
        let _ = off_thread(keep).await;
    }
    Ok(entries.into_iter().map(|entry| entry.vector).collect())
}

pub(crate) fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(TEXT_BYTES)]
}

pub(crate) fn silent(embedder: &Embedder, patience: Duration) -> Diagnostic {
    Diagnostic::new(format!("{} has not answered in {} s", embedder.site(), patience.as_secs()))
}

pub(crate) fn cosine(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn encode(vector: &[f32]) -> Vec<u8> {
    vector.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// Gives `None` for a damaged file, or one from a model that has since been changed for another.
fn decode(bytes: &[u8], dimensions: usize) -> Option<Vector> {
    let vector: Vector = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    (vector.len() == dimensions && (cosine(&vector, &vector) - 1.0).abs() < 0.01).then_some(vector)
}
