//! The most that one client or plugin can send, while it keeps every limit on one value.

use super::{Siege, assert_mentions};

pub struct Flood {
    pub name: &'static str,
    pub run: fn(&Siege),
}

pub const FLOODS: [Flood; 9] = [
    Flood { name: "a result of `[0,0,…]`, 48 MiB", run: many_values_out },
    Flood { name: "arguments of `[0,0,…]`, 16 MiB", run: many_values_in },
    Flood { name: "the same, each item of the wrong type", run: many_mismatches },
    Flood { name: "60 calls of 15 MiB to a busy plugin", run: queued_calls },
    Flood { name: "60 results of 16 MiB that nobody reads", run: unread_results },
    Flood { name: "a plugin's own 60 calls of 15 MiB", run: nested_calls },
    Flood { name: "20 unfinished results with 60 MiB attached", run: unfinished_results },
    Flood { name: "200 descriptions of 1 MiB, listed 50 times", run: long_descriptions },
    Flood { name: "the unfinished, unread, busy and nested ones in turn", run: all_together },
];

fn list_of(item: &str, bytes: usize) -> String {
    format!(r#"{{"a":[{}{item}]}}"#, format!("{item},").repeat(bytes / (item.len() + 1) - 8))
}

fn sized(siege: &Siege, mib: usize, count: usize) -> String {
    format!(r#"{{"bytes":{},"count":{count}}}"#, mib * siege.mib)
}

#[track_caller]
fn expect_refusals(siege: &Siege, count: usize) {
    for _ in 0..count {
        assert_mentions(&siege.reply(), "`limits.bytesInFlight`");
    }
}

fn many_values_out(siege: &Siege) {
    siege.call("hog_zeros", &sized(siege, 48, 1));
    assert_mentions(&siege.reply(), r#""text":"{\"a\":[0,0,"#);
}

fn many_values_in(siege: &Siege) {
    siege.call("hog_take", &list_of("0", 16 * siege.mib));
    assert_mentions(&siege.reply(), "taken");
}

fn many_mismatches(siege: &Siege) {
    siege.call("hog_take", &list_of("[]", 16 * siege.mib));
    assert_mentions(&siege.reply(), "INVALID_ARGS: a[0]: expected integer, got array");
}

/// Half of the budget holds ten of them.
fn queued_calls(siege: &Siege) {
    let args = format!(r#"{{"a":"{}"}}"#, "x".repeat(15 * siege.mib));
    for _ in 0..60 {
        siege.call("poll", &args);
    }
    expect_refusals(siege, 50);
}

fn unread_results(siege: &Siege) {
    siege.set_deaf(true);
    for _ in 0..60 {
        siege.call("big", &sized(siege, 16, 1));
    }
    siege.wait_for_lab(60);
    siege.set_deaf(false);
    let (whole, refused): (Vec<_>, Vec<_>) =
        (0..60).map(|_| siege.reply()).partition(|reply| reply.contains("xxxx"));
    assert!(!whole.is_empty() && refused.iter().all(|it| it.contains("`limits.bytesInFlight`")));
}

fn nested_calls(siege: &Siege) {
    siege.call("hog_nest", &sized(siege, 15, 60));
    expect_refusals(siege, 1);
}

/// Two fit. The rest come one by one, so that the plugin has time to notice each cancellation.
fn unfinished_results(siege: &Siege) {
    for earlier in 0..20 {
        siege.call("hog_hoard", &sized(siege, 60, 1));
        expect_refusals(siege, usize::from(earlier >= 2));
    }
}

fn long_descriptions(siege: &Siege) {
    siege.call("hog_describe", &sized(siege, 1, 200));
    assert_mentions(&siege.reply(), "described");
    for _ in 0..50 {
        siege.request("tools/list", "");
    }
    for _ in 0..50 {
        assert_mentions(&siege.reply(), r#""tools":[{"#);
    }
}

/// What each leaves behind is still held while the next begins.
fn all_together(siege: &Siege) {
    unfinished_results(siege);
    unread_results(siege);
    queued_calls(siege);
    nested_calls(siege);
}
