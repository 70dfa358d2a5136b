//! What passes between a transport and a handler around rmcp, which would make a tree of it.
//!
//! rmcp is shown a request without its arguments, and a result with an empty list or text. The
//! transport then finds that in what rmcp has written, and puts the real members in its place.

use std::borrow::Cow;
use std::sync::Arc;

use dsh_host::Arguments;
use parking_lot::Mutex;
use rmcp::model::Extensions;

use crate::pieces::Pieces;

#[derive(Clone, Default)]
pub(crate) struct Exchange(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    arguments: Option<Arguments>,
    /// Each empty member as it is written, and what replaces it.
    fillings: Vec<(Cow<'static, str>, Pieces)>,
    /// For a handshake over HTTP to give out.
    session_id: Option<String>,
}

impl Exchange {
    pub fn new(arguments: Option<Arguments>) -> Self {
        Self(Arc::new(Mutex::new(Contents { arguments, ..Contents::default() })))
    }

    pub fn take_arguments(&self) -> Option<Arguments> {
        self.0.lock().arguments.take()
    }

    /// `hole` has a key's bare quotes, so it cannot stand inside any string.
    pub fn fill(&self, hole: impl Into<Cow<'static, str>>, members: Pieces) {
        self.0.lock().fillings.push((hole.into(), members));
    }

    pub fn set_session_id(&self, id: String) {
        self.0.lock().session_id = Some(id);
    }

    pub fn take_session_id(&self) -> Option<String> {
        self.0.lock().session_id.take()
    }

    /// What rmcp has `written`, with the members if this is their message.
    pub fn complete(&self, written: &str) -> Pieces {
        let mut pieces = Pieces::default();
        let is_its = |(hole, _): &mut (Cow<'_, str>, _)| written.contains(&**hole);
        let filling = self.0.lock().fillings.extract_if(.., is_its).next();
        match filling.and_then(|(hole, members)| Some((written.split_once(&*hole)?, members))) {
            Some(((before, after), members)) => pieces.plain(before).append(members).plain(after),
            None => pieces.plain(written),
        };
        pieces
    }
}

/// What the transport has put with a request. Over HTTP, rmcp hands on the request's parts, with the
/// extensions inside them.
pub(crate) fn carried<T: Clone + Send + Sync + 'static>(extensions: &Extensions) -> Option<T> {
    let parts = || extensions.get::<axum::http::request::Parts>();
    extensions.get().or_else(|| parts()?.extensions.get()).cloned()
}
