//! Writes a long reply as fast as its client reads it, and gives up on one that has stopped.

use std::io;
use std::time::Duration;

use axum::body::Body;
use futures_util::stream;
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::pieces::Pieces;

/// A reply counts against its plugin until it has been read, so it does not wait for ever.
const SILENCE: Duration = Duration::from_secs(30);

pub(super) fn body(mut pieces: Pieces) -> Body {
    let mut first = Vec::new();
    if !pieces.fill(&mut first) {
        return first.into();
    }
    // A task of its own, since the body of a client that does not read is never polled.
    let (chunks, written) = mpsc::channel(1);
    tokio::spawn(async move {
        let (mut chunk, mut has_more) = (first, true);
        while let Ok(Ok(())) = timeout(SILENCE, chunks.send((chunk, has_more))).await
            && has_more
        {
            chunk = Vec::new();
            has_more = pieces.fill(&mut chunk);
        }
    });
    Body::from_stream(stream::unfold(Some(written), async |written| {
        let mut written = written?;
        Some(match written.recv().await {
            Some((chunk, has_more)) => (Ok(chunk), has_more.then_some(written)),
            None => (Err(io::Error::from(io::ErrorKind::TimedOut)), None),
        })
    }))
}
