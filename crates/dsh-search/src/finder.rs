//! One search, from its query to the best tools, with what is kept for the next.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_host::Host;
use dsh_os::off_thread;
use dsh_profile::{Embeddings, Rules};
use dsh_tool::{CallError, Code, Definition};
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::index::Index;
use crate::meanings::Meanings;

pub const USUAL_LIMIT: usize = 5;
const MAX_QUERY_BYTES: usize = 4 << 10;
/// The part of a score that words make up, where meanings are compared too.
const WORDS_SHARE: f32 = 0.25;

pub struct Query {
    pub text: String,
    pub limit: usize,
    /// How long to wait for an embeddings server that has not seen the tools yet.
    pub patience: Duration,
}

pub struct Found {
    /// The best comes first.
    pub hits: Vec<Hit>,
    /// Whether the profile's embeddings server has been of no use. The host has warned of why.
    pub has_fallen_back: bool,
}

pub struct Hit {
    pub tool: Arc<Definition>,
    /// From 0 to 1, with 1 more for a tool whose very name is asked for.
    pub score: f32,
}

#[derive(Default)]
pub struct Finder {
    /// Held while an index is built, so that searches side by side build one.
    indexed: tokio::sync::Mutex<Option<Kept>>,
    meanings: Mutex<Option<Arc<Meanings>>>,
    /// What was wrong at the last search, which need not be said again.
    trouble: Mutex<Option<Diagnostic>>,
}

#[derive(Clone)]
struct Indexed {
    tools: Arc<[Arc<Definition>]>,
    index: Arc<Index>,
}

/// An index, and what its tools were picked from.
struct Kept {
    indexed: Indexed,
    given: Vec<Arc<Definition>>,
    rules: watch::Receiver<Rules>,
}

impl Finder {
    /// Finds none of `tools` that the host denies, and starts no plugin.
    pub async fn find(
        &self,
        host: &Host,
        tools: &[Arc<Definition>],
        query: Query,
    ) -> Result<Found, CallError> {
        query.check()?;
        let Indexed { tools, index } = self.index(host, tools).await;
        let by_meaning = match self.meanings(host).filter(|_| !tools.is_empty()) {
            Some(meanings) => meanings.scores(&tools, &query.text, query.patience).await.map(Some),
            None => Ok(None),
        };
        self.note(host, by_meaning.as_ref().err());
        Ok(off_thread(move || Found {
            has_fallen_back: by_meaning.is_err(),
            hits: query.best(&tools, index.scores(&query.text), by_meaning.unwrap_or_default()),
        })
        .await)
    }

    async fn index(&self, host: &Host, tools: &[Arc<Definition>]) -> Indexed {
        let mut kept = self.indexed.lock().await;
        // Holding every tool to the rules takes longer than the search does.
        if let Some(Kept { indexed, given, rules }) = &*kept
            && !rules.has_changed().unwrap_or_default()
            && are_same(given, tools)
        {
            return indexed.clone();
        }
        let (given, rules) = (tools.to_vec(), host.rules_changed());
        let allowed = tools.iter().filter(|tool| !host.is_denied(tool.name.as_str()));
        let allowed: Arc<[_]> = allowed.cloned().collect();
        let indexed = match &*kept {
            Some(kept) if are_same(&kept.indexed.tools, &allowed) => kept.indexed.clone(),
            _ => Indexed::of(host.clone(), allowed).await,
        };
        kept.insert(Kept { indexed, given, rules }).indexed.clone()
    }

    /// Follows the profile.
    fn meanings(&self, host: &Host) -> Option<Arc<Meanings>> {
        let (settings, mut kept) = (host.search_settings().embeddings, self.meanings.lock());
        kept.take_if(|kept| kept.settings != settings);
        if kept.is_none() && settings != Embeddings::default() {
            *kept = Some(Arc::new(Meanings::new(settings, host.home().cache.join("vectors"))));
        }
        kept.clone()
    }

    fn note(&self, host: &Host, trouble: Option<&Diagnostic>) {
        let last = std::mem::replace(&mut *self.trouble.lock(), trouble.cloned());
        if let Some(trouble) = trouble.filter(|it| last.as_ref() != Some(it)) {
            host.warn(trouble.clone().context("searching by words alone, without embeddings"));
        }
    }
}

impl Indexed {
    async fn of(host: Host, tools: Arc<[Arc<Definition>]>) -> Self {
        let plugin_of = move |tool: &Definition| {
            host.registered(tool.name.as_str()).map(|it| it.plugin.to_string()).unwrap_or_default()
        };
        off_thread(move || {
            let index = Index::of(tools.iter().map(|tool| (&**tool, plugin_of(tool))));
            Self { index: Arc::new(index), tools }
        })
        .await
    }
}

fn are_same(some: &[Arc<Definition>], others: &[Arc<Definition>]) -> bool {
    some.iter().map(Arc::as_ptr).eq(others.iter().map(Arc::as_ptr))
}

impl Query {
    fn check(&self) -> Result<(), CallError> {
        let fault = match self.text.trim().len() {
            0 => "the query is empty".into(),
            1..=MAX_QUERY_BYTES => return Ok(()),
            _ => format!("the query has more than {MAX_QUERY_BYTES} bytes"),
        };
        Err(Code::InvalidArgs.error(format!("{fault}; say in a few words what the tool should do")))
    }

    fn best(
        &self,
        tools: &[Arc<Definition>],
        by_words: Vec<f32>,
        by_meaning: Option<Vec<f32>>,
    ) -> Vec<Hit> {
        let most = by_words.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let name = self.text.trim().to_lowercase().replace([' ', '-'], "_");
        let mut ranked = Vec::new();
        for (at, tool) in tools.iter().enumerate() {
            let mut score = by_words[at] / most;
            if let Some(by_meaning) = &by_meaning {
                score = WORDS_SHARE * score + (1.0 - WORDS_SHARE) * by_meaning[at];
            }
            score += f32::from(tool.name.as_str() == name);
            if score > 0.0 || by_meaning.is_some() {
                ranked.push((score, at));
            }
        }
        let order = |a: &(f32, usize), b: &(f32, usize)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
        if self.limit < ranked.len() {
            ranked.select_nth_unstable_by(self.limit, order);
            ranked.truncate(self.limit);
        }
        ranked.sort_by(order);
        ranked.into_iter().map(|(score, at)| Hit { tool: tools[at].clone(), score }).collect()
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder").finish_non_exhaustive()
    }
}
