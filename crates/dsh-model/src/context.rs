//! How much a model can hold: by the profile, by what its server reports, or by a refusal.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::timeout;

use crate::listing::{self, Listed};
use crate::server::Server;

/// A request below these fits any model, so a short turn asks its server nothing more.
const FITS_LOCAL: u64 = 1200;
const FITS_HOSTED: u64 = 24_000;
const WAIT: Duration = Duration::from_secs(5);
/// No server cuts a request to less, but some report a number that means nothing.
const SMALLEST_CUT: u64 = 256;

#[derive(Default)]
pub(crate) struct ContextSize(Mutex<Known>);

#[derive(Default)]
struct Known {
    has_asked: bool,
    reported: Option<u64>,
    refused_above: Option<u64>,
}

impl ContextSize {
    pub async fn get(&self, server: &Server, tokens: u64) -> Option<u64> {
        let set = server.provider.settings.context_tokens.map(|tokens| tokens.get().into());
        let fits = if server.provider.vendor.is_some() { FITS_HOSTED } else { FITS_LOCAL };
        if set.is_none() && tokens > fits && !self.0.lock().has_asked {
            let reported = timeout(WAIT, ask(server)).await.ok().flatten();
            let mut known = self.0.lock();
            (known.has_asked, known.reported) = (true, reported);
        }
        let known = self.0.lock();
        set.or(known.reported).into_iter().chain(known.refused_above).min()
    }

    pub fn note_refusal(&self, limit: u64) {
        self.0.lock().refused_above = Some(limit);
    }

    /// Whether a request of at least `fewest` tokens was cut, as Ollama does it, given how many the
    /// server has `read`.
    pub fn notice_cut(&self, read: u64, fewest: u64) -> bool {
        let mut known = self.0.lock();
        let may_be_full = known.reported.is_none_or(|context| fewest > context / 4);
        let is_short = read < fewest && may_be_full || known.reported == Some(read);
        let is_cut = read >= SMALLEST_CUT && is_short;
        // Ollama reports only on a model that it has loaded, as it now has.
        known.has_asked &= !is_cut;
        is_cut
    }
}

/// Most servers have it in their list. An older llama.cpp and Ollama have routes of their own.
async fn ask(server: &Server) -> Option<u64> {
    let name = server.provider.name();
    let models = server.models().await.unwrap_or_default();
    let listed = Listed::among(&models, name).and_then(|model| model.context_tokens);
    if listed.is_some() || server.provider.vendor.is_some() {
        return listed;
    }
    let root = server.provider.base.without("/v1");
    let properties = server.get(root.join("/props")).await.unwrap_or_default();
    if let Some(size @ 1..) = properties["default_generation_settings"]["n_ctx"].as_u64() {
        return Some(size);
    }
    let loaded = listing::read(&server.get(root.join("/api/ps")).await.ok()?)?;
    loaded.iter().find(|model| name.is_some_and(|name| model.is_named(name)))?.context_tokens
}
