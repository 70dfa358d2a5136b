//! Tells when files have changed, and are whole.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use notify::event::{AccessKind, ModifyKind, RenameMode};
use notify::{Config, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout_at};

use crate::event::{Event, Observer};
use crate::inputs::{ANY_FILE, Inputs};
use crate::poll::{self, Poll};

/// How long a finished file must be left alone before it is read.
const DEBOUNCE: Duration = Duration::from_millis(5);
/// Keeps a stream of writes from becoming a stream of messages.
const REPORT_PERIOD: Duration = Duration::from_millis(1);
/// How long a file that is open for writing, or gone, is expected to be finished or replaced.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Watch {
    observer: Observer,
    watcher: RecommendedWatcher,
    files: HashSet<PathBuf>,
    folders: HashSet<PathBuf>,
    /// Those of the folders whose events cannot be relied on.
    silent: HashSet<PathBuf>,
    poll: Option<Poll>,
    recheck: bool,
    changes: Arc<Changes>,
    reporter: JoinHandle<()>,
}

#[derive(Default)]
struct Changes {
    state: Mutex<State>,
    happened: Notify,
}

#[derive(Default)]
struct State {
    /// Each file and each folder above it: the paths whose events matter.
    relevant: HashSet<PathBuf>,
    /// Files in mid-change, and when to stop waiting for each.
    unfinished: HashMap<PathBuf, Instant>,
    /// Files found empty or missing with no event since, and when to believe it.
    blank: HashMap<PathBuf, Instant>,
    /// Paths that were created, removed or renamed, which may have ended a watch.
    replaced: HashSet<PathBuf>,
}

impl Watch {
    /// `on_change` hears that some file has changed, and which are still being written.
    pub fn start(
        observer: Observer,
        on_change: impl Fn(HashSet<PathBuf>) + Send + 'static,
    ) -> Option<Self> {
        let changes = Arc::new(Changes::default());
        let listener = changes.clone();
        let config =
            Config::default().with_event_kinds(EventKindMask::CORE | EventKindMask::ACCESS_CLOSE);
        let watcher = RecommendedWatcher::new(move |event| listener.note(event), config)
            .inspect_err(|error| {
                observer(Event::Warning(Diagnostic::new(format!("hot reload is off: {error}"))))
            })
            .ok()?;
        let reporter = tokio::spawn(report(changes.clone(), on_change));
        let (files, folders, silent, poll) = Default::default();
        Some(Self {
            observer,
            watcher,
            files,
            folders,
            silent,
            poll,
            recheck: false,
            changes,
            reporter,
        })
    }

    /// Watches these files from now on. Editors and linkers replace files, so what is really
    /// watched is each one's folder, or the nearest one above it that exists.
    pub fn follow<'a>(&mut self, files: impl Iterator<Item = &'a Path>) {
        let files: HashSet<_> = files.collect();
        let replaced = std::mem::take(&mut self.changes.state.lock().replaced);
        let is_same =
            files.len() == self.files.len() && self.files.iter().all(|f| files.contains(&**f));
        if is_same && replaced.is_empty() && !self.recheck {
            return;
        }
        let has_new_files = files.iter().any(|file| !self.files.contains(*file));
        self.files = files.iter().map(|file| file.to_path_buf()).collect();
        let relevant = files.iter().flat_map(|file| file.ancestors()).map(Path::to_owned).collect();
        self.changes.state.lock().relevant = relevant;

        let nearest = |file: &&'a Path| file.ancestors().skip(1).find(|folder| folder.is_dir());
        let wanted: HashSet<_> = files.iter().filter_map(nearest).collect();
        let is_stale = |folder: &PathBuf| {
            !wanted.contains(&**folder) || folder.ancestors().any(|path| replaced.contains(path))
        };
        for folder in self.folders.extract_if(is_stale) {
            let _ = self.watcher.unwatch(&folder);
            self.silent.remove(&folder);
        }
        let added: Vec<_> = wanted.into_iter().filter(|f| !self.folders.contains(*f)).collect();
        for &folder in &added {
            self.watch_folder(folder);
        }
        self.poll_silent_folders();
        // A deeper folder may have appeared while these were being added.
        self.recheck = !added.is_empty();
        // Whatever changed before the watch began made no event.
        if has_new_files || !added.is_empty() {
            self.changes.happened.notify_one();
        }
    }

    fn watch_folder(&mut self, folder: &Path) {
        let is_asked_to_poll = std::env::var_os("DSH_POLL").is_some_and(|value| !value.is_empty());
        let mut is_silent = is_asked_to_poll || dsh_os::may_change_unseen(folder);
        if let Err(error) = self.watcher.watch(folder, RecursiveMode::NonRecursive)
            && folder.is_dir()
        {
            let warning = format!("cannot watch {}, so it is polled: {error}", folder.display());
            (self.observer)(Event::Warning(Diagnostic::new(warning)));
            is_silent = true;
        }
        if is_silent {
            self.silent.insert(folder.to_owned());
        }
        self.folders.insert(folder.to_owned());
    }

    fn poll_silent_folders(&mut self) {
        if self.silent.is_empty() {
            self.poll = None;
            return;
        }
        let is_silent = |file: &&PathBuf| file.ancestors().any(|it| self.silent.contains(it));
        let files = self.files.iter().filter(is_silent).cloned().collect();
        let changes = self.changes.clone();
        let start = || Poll::start(move |file| changes.note_polled(file));
        self.poll.get_or_insert_with(start).follow(files);
    }

    /// Gives `None` if a save of `files` may be under way, and then another report follows.
    /// A save empties or removes a file before its event arrives, so events alone cannot tell.
    pub(crate) fn read_whole<T>(
        &self,
        files: &Inputs,
        before: &Inputs,
        read: impl FnOnce() -> T,
    ) -> Option<T> {
        let is_at_rest = files.changed_since(before).all(|file| self.changes.is_at_rest(file));
        is_at_rest.then(read).filter(|_| files.are_unchanged())
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.reporter.abort();
    }
}

impl Changes {
    fn is_at_rest(&self, file: &Path) -> bool {
        let has_content = has_content(file);
        let mut state = self.state.lock();
        if has_content {
            state.blank.remove(file);
            return true;
        }
        let now = Instant::now();
        let expiry = *state.blank.entry(file.to_owned()).or_insert(now + PATIENCE);
        if expiry > now {
            state.unfinished.insert(file.to_owned(), expiry);
            self.happened.notify_one();
        }
        expiry <= now
    }

    /// A file is taken for finished once the next look finds it the same.
    fn note_polled(&self, file: &Path) {
        let mut state = self.state.lock();
        state.unfinished.insert(file.to_owned(), Instant::now() + poll::PERIOD * 3 / 2);
        state.blank.remove(file);
        self.happened.notify_one();
    }

    fn note(&self, event: notify::Result<notify::Event>) {
        let Some(event) = event.ok().filter(|event| !event.need_rescan()) else {
            return self.happened.notify_one();
        };
        let mut state = self.state.lock();
        for path in event.paths {
            let may_match_a_glob = || state.relevant.contains(&path.with_file_name(ANY_FILE));
            if !state.relevant.contains(&path) && !may_match_a_glob() {
                continue;
            }
            let (is_finished, is_replaced) = match event.kind {
                EventKind::Access(AccessKind::Close(_)) => (Some(true), false),
                EventKind::Modify(ModifyKind::Data(_)) => (Some(false), false),
                EventKind::Modify(ModifyKind::Name(RenameMode::To)) => (Some(true), true),
                EventKind::Modify(ModifyKind::Name(RenameMode::From)) => (Some(false), true),
                EventKind::Remove(_) => (Some(false), true),
                // A link appears whole; a file that is being written appears empty.
                EventKind::Create(_) => (Some(has_content(&path)), true),
                _ => (None, false),
            };
            if let Some(is_finished) = is_finished {
                let wait = if is_finished { DEBOUNCE } else { PATIENCE };
                state.unfinished.insert(path.clone(), Instant::now() + wait);
                state.blank.remove(&path);
            }
            state.replaced.extend(is_replaced.then_some(path));
            self.happened.notify_one();
        }
    }
}

fn has_content(file: &Path) -> bool {
    file.metadata().is_ok_and(|file| file.len() > 0)
}

async fn report(changes: Arc<Changes>, on_change: impl Fn(HashSet<PathBuf>)) {
    let mut next_expiry = None;
    loop {
        match next_expiry {
            Some(expiry) => _ = timeout_at(expiry, changes.happened.notified()).await,
            None => changes.happened.notified().await,
        }
        let unfinished = {
            let mut state = changes.state.lock();
            state.unfinished.retain(|_, expiry| *expiry > Instant::now());
            next_expiry = state.unfinished.values().min().copied();
            state.unfinished.keys().cloned().collect()
        };
        on_change(unfinished);
        sleep(REPORT_PERIOD).await;
    }
}
