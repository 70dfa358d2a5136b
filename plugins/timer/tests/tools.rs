use std::time::{Duration, Instant};

use dsh_sdk::prelude::*;
use dsh_sdk::testing::TestPlugin;

#[test]
fn it_ticks_at_the_period_given_until_it_unloads() {
    let plugin = TestPlugin::setup().set("periodMs", 1).load();
    let report = || plugin.value("timer_ticks", json!({}));
    assert_eq!(report()["periodMs"], 1);
    let (first, deadline) = (report(), Instant::now() + Duration::from_secs(45));
    while report() == first {
        assert!(Instant::now() < deadline, "the timer never ticked");
    }
    assert!(plugin.unload().contains("timer stopped"));
}

#[test]
fn a_period_of_zero_is_refused() {
    let refusal = TestPlugin::setup().set("periodMs", 0).try_load().err().unwrap();
    assert!(refusal.to_string().contains("periodMs"), "{refusal}");
}
