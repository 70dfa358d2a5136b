//! Appends a host's calls to its profile's log.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime};

use dsh_diagnostic::{IoContext, Result};
use dsh_host::{Approval, CallReport, FrontEnd, Options, Recorder};
use dsh_os::off_thread;
use dsh_profile::Log;
use futures_util::future::BoxFuture;

use crate::batches::{Batches, Destination};
use crate::files;
use crate::row::{Row, outcome_of};

/// Who answers at the terminal and on the page.
static USER: LazyLock<String> = LazyLock::new(|| {
    let names = ["USER", "LOGNAME"].into_iter().flat_map(std::env::var);
    names.into_iter().find(|name| !name.is_empty()).unwrap_or("user".into())
});

pub(crate) struct Writer(Arc<Batches<Folder>>);

struct Folder {
    path: PathBuf,
    days: AtomicU32,
}

impl Writer {
    pub fn new(Options { home, profile, observer, .. }: &Options) -> Self {
        let folder = Folder { path: home.call_log(profile), days: AtomicU32::default() };
        Self(Batches::start(folder, observer.clone()))
    }
}

impl Recorder for Writer {
    fn record(&self, call: &CallReport, log: Log) {
        if log.days() == 0 {
            return;
        }
        self.0.destination.days.store(log.days(), Relaxed);
        self.0.add(|text| {
            // A full disk may have left the last line unfinished.
            if text.is_empty() {
                text.push(b'\n');
            }
            write(call, text);
        });
    }

    fn finish(&self) -> BoxFuture<'_, ()> {
        Box::pin(self.0.finish())
    }
}

fn write(call: &CallReport, to: &mut Vec<u8>) {
    let (caller, outcome) = (&call.caller, outcome_of(call));
    let approver = || if caller.front_end == FrontEnd::Mcp { caller.name() } else { &USER };
    let row = Row {
        at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
        caller: caller.name(),
        tool: call.name(),
        plugin: call.tool.as_ref().map(|(_, plugin)| plugin.as_str()),
        outcome: &outcome,
        micros: call.took.saturating_sub(call.waited).as_micros() as u64,
        front_end: caller.front_end.into(),
        token: caller.token(),
        client: caller.client.as_deref(),
        session: caller.session.as_deref(),
        parent: caller.parent.as_ref().map(|tool| tool.as_str()),
        approval: call.approval.map(|approval| match approval {
            Approval::Once => "once",
            Approval::Conversation => "conversation",
            Approval::Run => "run",
        }),
        approved_by: call.approval.map(|_| approver()),
        arguments: call.arguments.as_deref(),
    };
    row.write(to);
}

impl Destination for Folder {
    type Item = u8;
    const DONE: &str = "written to the log";
    const PAUSE: Duration = Duration::from_millis(20);
    const ROOM: usize = 16 << 20;

    async fn deliver(&self, rows: Vec<u8>) -> Result<()> {
        let (folder, days) = (self.path.clone(), self.days.load(Relaxed));
        off_thread(move || files::append(&folder, &rows, days)).await.cannot("write in", &self.path)
    }
}
