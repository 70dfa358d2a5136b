use std::time::{Duration, Instant};

use dsh_diagnostic::Diagnostic;
use tokio_util::sync::CancellationToken;

use super::lifecycle::{Attempt, Demand, Ending, Launching, Lifecycle, Purpose, State};
use crate::report::NotLoaded;

/// What it offers, its code and its worker are each a version's number.
type Plugin = Lifecycle<u32, u32, u32>;

const CRASH: Ending<'_> = Ending { crash: Some("SIGSEGV"), has_answered: false };

fn wanted(demand: Demand) -> Plugin {
    let mut plugin = Plugin::new();
    plugin.raise(demand);
    plugin
}

/// Begins the launch that is wanted. The token fires when it is abandoned.
fn launch(plugin: &mut Plugin, ticket: u64) -> CancellationToken {
    let (purpose, abandoned) = (plugin.wants_worker().unwrap(), CancellationToken::new());
    plugin.begin_launch(Launching { ticket, purpose, _abandon: abandoned.clone().drop_guard() });
    abandoned
}

/// Gives the state that `version` has displaced.
fn start(plugin: &mut Plugin, version: u32) -> State<u32, u32, u32> {
    plugin.raise(Demand::Running);
    launch(plugin, 0);
    if plugin.end_launch(0) == Some(Purpose::Load) {
        plugin.conclude(Attempt::Done);
    }
    plugin.serve(State::Running(version, version, version))
}

fn running() -> Plugin {
    let mut plugin = Plugin::new();
    start(&mut plugin, 1);
    plugin
}

fn failure() -> NotLoaded {
    Diagnostic::new("it is down").into()
}

/// Waits any pause out, and gives its seconds.
fn sit_out(plugin: &mut Plugin, now: Instant) -> u64 {
    let Some(until) = plugin.paused_until() else { return 0 };
    plugin.raise(Demand::Running);
    plugin.end_pause_if_over(until - Duration::from_millis(1));
    assert_eq!(plugin.wants_worker(), None);
    plugin.end_pause_if_over(until);
    (until - now).as_secs()
}

#[test]
fn nothing_starts_until_it_is_wanted() {
    let mut plugin = Plugin::new();
    assert_eq!((plugin.wants_listing(), plugin.wants_worker()), (false, None));
    assert!(plugin.raise(Demand::Running));
    assert!(!plugin.raise(Demand::Listed));
    assert_eq!((plugin.wants_listing(), plugin.wants_worker()), (false, Some(Purpose::Load)));
}

#[test]
fn a_listed_plugin_starts_only_when_it_is_called() {
    let mut plugin = wanted(Demand::Listed);
    assert!(plugin.wants_listing());
    plugin.conclude(Attempt::Done);
    plugin.serve(State::Listed(1));
    assert_eq!((plugin.wants_listing(), plugin.wants_worker()), (false, None));
    plugin.load_again();
    assert!(plugin.wants_listing(), "a change does not start what has never run");
    plugin.conclude(Attempt::Done);
    plugin.raise(Demand::Running);
    assert_eq!(plugin.wants_worker(), Some(Purpose::Load));
}

#[test]
fn the_old_version_serves_until_the_new_one_does() {
    let mut plugin = running();
    assert_eq!(plugin.wants_worker(), None);
    plugin.load_again();
    launch(&mut plugin, 7);
    assert_eq!((plugin.state().worker(), plugin.wants_worker()), (Some(&1), None));
    assert_eq!(plugin.end_launch(7), Some(Purpose::Load));
    assert_eq!(plugin.serve(State::Running(2, 2, 2)).worker(), Some(&1));
    assert_eq!(plugin.state().offer(), Some(&2));
}

#[test]
fn a_failed_load_keeps_the_old_version_and_waits_for_a_change() {
    let mut plugin = running();
    plugin.load_again();
    launch(&mut plugin, 7);
    plugin.end_launch(7);
    plugin.conclude(Attempt::Failed(failure()));
    assert_eq!((plugin.state().worker(), plugin.wants_worker()), (Some(&1), None));

    plugin.exited(Ending { crash: None, has_answered: false }, Instant::now());
    assert_eq!(plugin.wants_worker(), Some(Purpose::Restart), "as `reload: restart` needs");
    plugin.load_again();
    assert_eq!(plugin.wants_worker(), Some(Purpose::Load));
}

#[test]
fn a_launch_is_abandoned_by_a_change_a_retirement_or_a_shutdown() {
    let retire = |plugin: &mut Plugin| _ = plugin.retire();
    for interrupt in [Plugin::load_again, retire, Plugin::abandon_launch] {
        let mut plugin = wanted(Demand::Running);
        let abandoned = launch(&mut plugin, 1);
        assert!(!abandoned.is_cancelled());
        interrupt(&mut plugin);
        assert!(abandoned.is_cancelled());
        let next = launch(&mut plugin, 2);
        assert_eq!(plugin.end_launch(1), None);
        assert!(!next.is_cancelled());
        assert_eq!(plugin.end_launch(2), Some(Purpose::Load));
    }
}

#[test]
fn after_a_crash_the_next_call_starts_the_same_code() {
    let mut plugin = running();
    plugin.exited(CRASH, Instant::now());
    assert!(matches!(plugin.state(), State::Asleep(1, 1)));
    assert_eq!((plugin.wants_listing(), plugin.wants_worker()), (false, None));
    plugin.raise(Demand::Running);
    assert_eq!(plugin.wants_worker(), Some(Purpose::Restart));
}

#[test]
fn a_crash_loop_is_paused_for_twice_as_long_each_time() {
    let (mut plugin, now) = (running(), Instant::now());
    let pauses = [(); 12].map(|()| {
        plugin.exited(CRASH, now);
        assert_eq!(plugin.state().offer(), Some(&1));
        let seconds = sit_out(&mut plugin, now);
        start(&mut plugin, 1);
        seconds
    });
    assert_eq!(pauses, [0, 0, 0, 0, 1, 2, 4, 8, 16, 30, 30, 30]);
    plugin.exited(Ending { has_answered: true, ..CRASH }, now);
    assert_eq!(plugin.paused_until(), None, "an answer starts the count again");
}

#[test]
fn restarts_that_fail_are_paused_too_and_a_change_ends_the_pause() {
    let (mut plugin, now) = (running(), Instant::now());
    plugin.exited(CRASH, now);
    for _ in 0..4 {
        assert_eq!(plugin.paused_until(), None);
        plugin.count_crash("it cannot start", now);
    }
    assert_eq!(plugin.paused_until(), Some(now + Duration::from_secs(1)));
    plugin.load_again();
    start(&mut plugin, 2);
    plugin.exited(CRASH, now);
    assert_eq!(plugin.paused_until(), None);
}

#[test]
fn a_crash_of_the_old_version_does_not_stop_the_new_one() {
    let mut plugin = running();
    plugin.load_again();
    let abandoned = launch(&mut plugin, 7);
    for _ in 0..5 {
        plugin.exited(CRASH, Instant::now());
    }
    assert!(!abandoned.is_cancelled());
    assert_eq!((plugin.state().offer(), plugin.state().worker()), (Some(&1), None));
    assert_eq!(plugin.end_launch(7), Some(Purpose::Load));
}

#[test]
fn a_failure_that_may_pass_is_tried_again_and_then_forgotten() {
    let (mut plugin, now) = (wanted(Demand::Running), Instant::now());
    let pauses = [(); 7].map(|()| {
        launch(&mut plugin, 1);
        plugin.end_launch(1);
        plugin.retry_later(failure(), now);
        sit_out(&mut plugin, now)
    });
    assert_eq!(pauses, [1, 2, 4, 8, 16, 30, 30]);
    start(&mut plugin, 1);
    plugin.exited(CRASH, now);
    assert_eq!(plugin.paused_until(), None);
}

#[test]
fn a_stopped_plugin_stays_listed_until_it_is_called_or_changed() {
    let mut plugin = running();
    assert_eq!(plugin.stop(), Some((1, 1)));
    assert!(matches!(plugin.state(), State::Listed(1)));
    assert_eq!((plugin.stop(), plugin.wants_listing(), plugin.wants_worker()), (None, false, None));
    plugin.load_again();
    assert_eq!((plugin.wants_listing(), plugin.demand()), (true, Demand::Listed));
    plugin.conclude(Attempt::Done);
    plugin.raise(Demand::Briefly);
    assert_eq!(plugin.wants_worker(), Some(Purpose::Load));
}

#[test]
fn a_stop_waits_for_a_reload_and_keeps_the_last_version_that_loaded() {
    let mut plugin = running();
    plugin.load_again();
    let abandoned = launch(&mut plugin, 7);
    assert_eq!((plugin.stop(), abandoned.is_cancelled()), (None, false));
    plugin.end_launch(7);
    plugin.conclude(Attempt::Failed(failure()));
    assert_eq!(plugin.stop(), Some((1, 1)));
    plugin.raise(Demand::Running);
    assert_eq!(plugin.wants_worker(), Some(Purpose::Restart));
}

#[test]
fn a_listed_plugin_that_cannot_start_is_tried_again_only_by_a_call() {
    let (mut plugin, now) = (running(), Instant::now());
    plugin.stop();
    let pauses = [(); 3].map(|()| {
        plugin.raise(Demand::Running);
        launch(&mut plugin, 1);
        plugin.end_launch(1);
        plugin.fail_to_start(failure().reason, now);
        let until = plugin.paused_until().unwrap();
        plugin.end_pause_if_over(until);
        assert_eq!((plugin.state().offer(), plugin.wants_worker()), (Some(&1), None));
        (until - now).as_secs()
    });
    assert_eq!(pauses, [1, 2, 4]);
}

#[test]
fn a_retired_plugin_gives_up_its_worker_and_loads_afresh() {
    let mut plugin = running();
    assert!(matches!(plugin.retire(), State::Running(1, 1, 1)));
    assert_eq!((plugin.state().offer(), plugin.wants_worker()), (None, Some(Purpose::Load)));
}
