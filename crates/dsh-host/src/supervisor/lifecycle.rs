//! The states of one plugin, and the moves between them.
//!
//! It starts nothing, reads nothing and has no clock, so it is tested without processes. What the
//! supervisor keeps in a state is opaque here: `O` is what the plugin offers, `R` the revision of
//! its code, and `W` its worker.

use std::mem;
use std::time::{Duration, Instant};

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_tool::ToolName;
use tokio_util::sync::DropGuard;

use crate::report::NotLoaded;

/// This many crashes with no answer between them are a crash loop.
const CRASH_LOOP: u32 = 5;
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

pub(super) enum State<O, R, W> {
    /// It offers nothing.
    Absent,
    /// The catalogue vouches for what it offers, or a worker that has been stopped.
    Listed(O),
    /// A worker is loading. Until it has, things stay as they were.
    Starting {
        launch: Launching,
        meanwhile: Box<Self>,
    },
    Running(O, R, W),
    /// Its worker has gone. It offers what it did, and the next call starts the same code.
    Asleep(O, R),
    /// No worker may start yet, after a crash loop or a failure that may pass.
    Paused {
        until: Instant,
        reason: Diagnostic,
        meanwhile: Box<Self>,
    },
}

pub(super) struct Launching {
    pub ticket: u64,
    pub purpose: Purpose,
    /// Leaving the state abandons the launch.
    pub _abandon: DropGuard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    /// To run what is on disk.
    Load,
    /// To run again the code that was serving, whatever is on disk by now.
    Restart,
}

/// What is wanted of the plugin.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Demand {
    None,
    /// What it offers must be known, for which the catalogue will do.
    Listed,
    /// It must run while a dependent loads.
    Briefly,
    Running,
}

/// How loading what is on disk has gone. An older version may serve whatever it says.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Attempt {
    Due,
    Done,
    Failed(NotLoaded),
    /// It has failed for a cause that may pass, and is tried again after each pause.
    Retrying(NotLoaded),
    Clashed {
        tool: ToolName,
        holder: PluginName,
    },
}

/// How a worker has ended.
pub(super) struct Ending<'a> {
    /// The reason, unless it was asked to go.
    pub crash: Option<&'a str>,
    /// Whether any call had an answer, which tells a crash from a crash loop.
    pub has_answered: bool,
}

pub(super) struct Lifecycle<O, R, W> {
    state: State<O, R, W>,
    attempt: Attempt,
    demand: Demand,
    /// Crashes, or failed retries, in a row.
    setbacks: u32,
    /// Whether a worker has been launched here.
    has_run: bool,
}

impl<O, R, W> State<O, R, W> {
    pub fn offer(&self) -> Option<&O> {
        match self.settled() {
            Self::Listed(offer) | Self::Running(offer, ..) | Self::Asleep(offer, _) => Some(offer),
            _ => None,
        }
    }

    pub fn revision(&self) -> Option<&R> {
        match self.settled() {
            Self::Running(_, revision, _) | Self::Asleep(_, revision) => Some(revision),
            _ => None,
        }
    }

    pub fn worker(&self) -> Option<&W> {
        let Self::Running(.., worker) = self.settled() else { return None };
        Some(worker)
    }

    /// What holds behind a launch or a pause.
    fn settled(&self) -> &Self {
        match self {
            Self::Starting { meanwhile, .. } | Self::Paused { meanwhile, .. } => meanwhile,
            settled => settled,
        }
    }

    fn settled_mut(&mut self) -> &mut Self {
        match self {
            Self::Starting { meanwhile, .. } | Self::Paused { meanwhile, .. } => meanwhile,
            settled => settled,
        }
    }

    /// Ends any launch or pause, and gives up the rest.
    fn take(&mut self) -> Self {
        match mem::replace(self, Self::Absent) {
            Self::Starting { meanwhile, .. } | Self::Paused { meanwhile, .. } => *meanwhile,
            settled => settled,
        }
    }
}

/// Questions.
impl<O, R, W> Lifecycle<O, R, W> {
    pub fn state(&self) -> &State<O, R, W> {
        &self.state
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn demand(&self) -> Demand {
        self.demand
    }

    pub fn has_run(&self) -> bool {
        self.has_run
    }

    pub fn paused_until(&self) -> Option<Instant> {
        let State::Paused { until, .. } = self.state else { return None };
        Some(until)
    }

    /// Whether the catalogue would give all that is wanted.
    pub fn wants_listing(&self) -> bool {
        let is_busy = matches!(self.state, State::Starting { .. } | State::Paused { .. });
        let is_busy = is_busy || self.state.worker().is_some();
        !is_busy && self.attempt == Attempt::Due && self.demand == Demand::Listed
    }

    /// Why a worker should start now, if one should.
    pub fn wants_worker(&self) -> Option<Purpose> {
        match (&self.state, &self.attempt, self.demand) {
            (State::Starting { .. } | State::Paused { .. }, ..) | (.., Demand::None) => None,
            (_, Attempt::Due | Attempt::Retrying(_), _) => Some(Purpose::Load),
            (State::Listed(_), _, Demand::Briefly | Demand::Running) => Some(Purpose::Load),
            (State::Asleep(..), _, Demand::Briefly | Demand::Running) => Some(Purpose::Restart),
            _ => None,
        }
    }
}

/// Moves. One that gives a state gives up what was in it, for the caller to unload.
impl<O, R, W> Lifecycle<O, R, W> {
    pub fn new() -> Self {
        let (state, attempt, demand) = (State::Absent, Attempt::Due, Demand::None);
        Self { state, attempt, demand, setbacks: 0, has_run: false }
    }

    /// Returns whether that asks more than before.
    pub fn raise(&mut self, demand: Demand) -> bool {
        let is_more = demand > self.demand;
        if is_more {
            self.demand = demand;
        }
        is_more
    }

    /// What is on disk has changed, so whatever was held against the plugin is forgotten.
    pub fn load_again(&mut self) {
        (self.state, self.attempt, self.setbacks) = (self.state.take(), Attempt::Due, 0);
    }

    /// It is to offer nothing, and loads afresh if it is wanted again.
    pub fn retire(&mut self) -> State<O, R, W> {
        (self.attempt, self.setbacks) = (Attempt::Due, 0);
        self.state.take()
    }

    pub fn begin_launch(&mut self, launch: Launching) {
        self.state = State::Starting { launch, meanwhile: Box::new(self.state.take()) };
        self.has_run = true;
    }

    /// Gives `None` for a launch that has been abandoned.
    pub fn end_launch(&mut self, ticket: u64) -> Option<Purpose> {
        let State::Starting { launch, .. } = &self.state else { return None };
        let purpose = (launch.ticket == ticket).then_some(launch.purpose)?;
        self.state = self.state.take();
        Some(purpose)
    }

    pub fn abandon_launch(&mut self) {
        if let State::Starting { .. } = self.state {
            self.state = self.state.take();
        }
    }

    /// Says how loading what is on disk has gone.
    pub fn conclude(&mut self, attempt: Attempt) {
        if let Attempt::Retrying(_) = mem::replace(&mut self.attempt, attempt) {
            self.setbacks = 0;
        }
    }

    /// `new` is `Listed` or `Running`.
    pub fn serve(&mut self, new: State<O, R, W>) -> State<O, R, W> {
        let old = self.state.take();
        self.state = new;
        old
    }

    /// What it offers has changed.
    pub fn amend(&mut self, change: impl FnOnce(&mut O)) {
        if let State::Listed(offer) | State::Running(offer, ..) | State::Asleep(offer, _) =
            self.state.settled_mut()
        {
            change(offer);
        }
    }

    /// The load has failed for a cause that may pass.
    pub fn retry_later(&mut self, failure: NotLoaded, now: Instant) {
        self.pause(now + back_off(self.setbacks), failure.reason.clone());
        (self.attempt, self.setbacks) = (Attempt::Retrying(failure), self.setbacks + 1);
    }

    /// Its worker has ended. After a crash only a call starts the next, since none may come.
    pub fn exited(&mut self, Ending { crash, has_answered }: Ending<'_>, now: Instant) {
        let settled = self.state.settled_mut();
        *settled = match settled.take() {
            State::Running(offer, revision, _) => State::Asleep(offer, revision),
            other => other,
        };
        if has_answered {
            self.setbacks = 0;
        }
        if let Some(reason) = crash {
            self.demand = Demand::Listed;
            self.count_crash(reason, now);
        }
    }

    /// Gives up a worker that is not needed, and keeps what it offers. The next call starts what is on
    /// disk, unless that has failed to load.
    pub fn stop(&mut self) -> Option<(R, W)>
    where
        R: Clone,
    {
        let State::Running(_, revision, _) = &self.state else { return None };
        let older = (self.attempt != Attempt::Done).then(|| revision.clone());
        let State::Running(offer, revision, worker) = self.state.take() else { return None };
        self.state = match older {
            Some(older) => State::Asleep(offer, older),
            None => State::Listed(offer),
        };
        (self.demand, self.setbacks) = (Demand::Listed, 0);
        Some((revision, worker))
    }

    /// What is listed has failed to start. It stays listed, and a call after the pause tries again.
    pub fn fail_to_start(&mut self, reason: Diagnostic, now: Instant) {
        self.pause(now + back_off(self.setbacks), reason);
        (self.demand, self.setbacks) = (Demand::Listed, self.setbacks + 1);
    }

    /// A restart that fails counts as a crash too.
    pub fn count_crash(&mut self, reason: &str, now: Instant) {
        self.setbacks += 1;
        // A version that is on its way is not to blame.
        let is_replaced = matches!(self.state, State::Starting { .. });
        if let Some(excess) = self.setbacks.checked_sub(CRASH_LOOP).filter(|_| !is_replaced) {
            let (crashes, pause) = (self.setbacks, back_off(excess));
            let seconds = pause.as_secs();
            let reason = Diagnostic::new(format!(
                "it crashed {crashes} times in a row, and is paused for {seconds} s: {reason}"
            ));
            self.pause(now + pause, reason);
        }
    }

    pub fn end_pause_if_over(&mut self, now: Instant) {
        if self.paused_until().is_some_and(|until| until <= now) {
            self.state = self.state.take();
        }
    }

    fn pause(&mut self, until: Instant, reason: Diagnostic) {
        self.state = State::Paused { until, reason, meanwhile: Box::new(self.state.take()) };
    }
}

fn back_off(earlier_pauses: u32) -> Duration {
    Duration::from_secs(1 << earlier_pauses.min(5)).min(LONGEST_PAUSE)
}
