//! The steps of a compaction: old results, then old turns, and at last the newest results.

use std::num::NonZeroU32;
use std::sync::atomic::Ordering;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_model::{ModelEvent, tokens};

use super::gauge;
use super::plan::{Planner, summary_size};
use super::summary::{SMALLEST_PART, Summariser, Wish, transcript};
use crate::event::TurnEvent;
use crate::history::{History, NO_ROOM};
use crate::session::{Record, Remark};
use crate::turn::Turn;

/// What a summary is made for where nothing is known of the context. A refusal makes it less.
const ASSUMED_CONTEXT: u64 = 64_000;
/// A history below this is not worth a compaction, or a question about the context.
const SMALL_HISTORY: u64 = 300;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pressure {
    /// Only if the next request would come near the limit.
    Foreseen,
    /// The server has refused it for its length, whatever dsh had reckoned.
    Refused,
}

/// In estimates of tokens, but for the `context` itself.
struct Space {
    used: u64,
    context: Option<u64>,
    /// For a whole request.
    request: Option<u64>,
}

impl Turn<'_> {
    /// Returns whether the history has become shorter. `fixed` is the size of the rest of a request.
    pub async fn make_room(&self, fixed: u64, pressure: Pressure) -> Result<bool> {
        let space = self.space(fixed).await;
        // Where the tools alone fill the context, no compaction would be enough.
        let room =
            space.request.map(|it| it.saturating_sub(fixed)).filter(|it| *it > SMALL_HISTORY);
        let room = match (pressure, room) {
            (Pressure::Refused, room) => room.unwrap_or(u64::MAX).min(space.used / 4 * 3),
            (Pressure::Foreseen, Some(room)) if space.used > room => room,
            (Pressure::Foreseen, _) => return Ok(false),
        };
        let (is_refused, size) = (pressure == Pressure::Refused, summary_size(room));
        let mut is_shorter = self.shorten(self.plan(room, |it| it.old_results()).await).await?;
        if is_shorter && self.plan(room, |it| it.has_enough_room()).await {
            return Ok(true);
        }
        let old = self.plan(room, |it| it.old_turns(if is_refused { 0 } else { size })).await;
        if self.try_summary(old, &space, size, pressure).await? {
            // That may have been enough, and only the server can tell.
            if is_refused {
                return Ok(true);
            }
            is_shorter = true;
        }
        if !self.cancel.is_cancelled()
            && let Some(cut) = self.plan(room, |it| it.new_results(is_refused)).await
        {
            if self.plan(room, |it| it.loses_images(cut)).await {
                self.record(Record::Remark(Remark::UnseenImage { reason: NO_ROOM.into() })).await?;
            }
            return self.shorten(Some(cut)).await;
        }
        if is_shorter || !is_refused {
            return Ok(is_shorter);
        }
        let whole = self.plan(room, |it| it.last_reply(size)).await;
        self.try_summary(whole, &space, size, pressure).await
    }

    /// Returns whether there is now a summary of the entries `before`.
    async fn try_summary(
        &self,
        before: Option<usize>,
        space: &Space,
        size: u64,
        pressure: Pressure,
    ) -> Result<bool> {
        // A failure is likely to repeat, so only a refusal earns a turn its second try.
        let is_refused = pressure == Pressure::Refused;
        let may_try = self.failed_summaries.load(Ordering::Relaxed) <= u8::from(is_refused);
        let Some(before) = before.filter(|_| may_try) else { return Ok(false) };
        let wish = Wish { tokens: size, focus: "", takes_cut: is_refused };
        let Some(made) = self.summarise(before, space, wish).await else { return Ok(false) };
        let is_made = made.is_ok();
        self.failed_summaries.fetch_add(u8::from(!is_made), Ordering::Relaxed);
        let remark = made.unwrap_or_else(|cause| Remark::FailedSummary { reason: cause.message });
        self.record(Record::Remark(remark)).await.map(|()| is_made)
    }

    /// Has a summary stand for the whole conversation. Gives `None` if cancelled.
    pub async fn compact(&self, focus: &str) -> Result<Option<()>> {
        let session = self.session.lock().await;
        let (history, before) = (History::of(&session), session.entries.len());
        if history.entries().all(|(index, _)| history.message(index).is_none()) {
            return Err(Diagnostic::new("there is nothing to compact"));
        }
        drop(session);
        self.record_model().await?;
        let space = self.space(0).await;
        let size = summary_size(space.request.unwrap_or(u64::MAX).min(space.used.max(2500)));
        let wish = Wish { tokens: size, focus, takes_cut: false };
        let Some(summary) = self.summarise(before, &space, wish).await else {
            return Ok(None);
        };
        let summary =
            summary.map_err(|it| it.context("no summary could be made, and nothing is lost"))?;
        self.record(Record::Remark(summary)).await.map(Some)
    }

    async fn space(&self, fixed: u64) -> Space {
        let used = self.plan(0, |it| it.size()).await;
        let session = self.session.lock().await;
        let (rate, by_cut) = (gauge::rate(&session, fixed + used), gauge::context_by_cut(&session));
        drop(session);
        let size = ((fixed + used) as f64 * rate) as u64;
        let size = if used > SMALL_HISTORY { size } else { 0 };
        let context = self.cancel.run_until_cancelled(self.client.context_tokens(size)).await;
        let context = context.flatten().or(by_cut);
        let reply = self.client.provider().reply_tokens();
        let request = context.map(|it| (gauge::for_request(it, reply) as f64 / rate) as u64);
        Space { used, context, request }
    }

    async fn plan<T>(&self, room: u64, look: impl FnOnce(&Planner<'_>) -> T) -> T {
        let session = self.session.lock().await;
        look(&Planner {
            history: History::of(&session),
            room,
            has_reasoning: self.client.sends_reasoning(),
        })
    }

    async fn shorten(&self, plan: Option<(usize, usize)>) -> Result<bool> {
        let Some((before, bytes)) = plan else { return Ok(false) };
        self.record(Record::Remark(Remark::Shortened { before, bytes })).await.map(|()| true)
    }

    /// Gives `None` if cancelled.
    async fn summarise(
        &self,
        before: usize,
        space: &Space,
        wish: Wish<'_>,
    ) -> Option<Result<Remark>> {
        (self.observer)(TurnEvent::Summarising);
        let session = self.session.lock().await;
        let history = History::of(&session);
        let earlier = history.summary.unwrap_or_default().to_owned();
        let lines = transcript(history, before);
        drop(session);
        let observer = |event: ModelEvent<'_>| {
            if let ModelEvent::Retrying { .. } | ModelEvent::Sending { .. } = event {
                (self.observer)(TurnEvent::Model(event));
            }
        };
        // Half the context is for the part, and the rest for the earlier summary and the new one.
        let context = space.context.unwrap_or(ASSUMED_CONTEXT);
        let reply = space.context.map(|context| (context / 4).min(4 * 4096) as u32);
        let summariser = Summariser {
            client: self.client,
            limits: &self.host.limits(),
            observer: &observer,
            part_bytes: ((context / 2) as usize * tokens::BYTES_EACH).max(SMALLEST_PART),
            max_tokens: reply.and_then(NonZeroU32::new),
            wish,
        };
        let made = self.cancel.run_until_cancelled(summariser.summarise(earlier, lines)).await?;
        Some(made.map(|(text, usage)| Remark::Summary { before, text, usage }))
    }
}
