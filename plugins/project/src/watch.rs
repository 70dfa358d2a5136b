//! Sleeps until a folder changes, on Linux's inotify.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::path::Path;

use rustix::fs::inotify::{self, CreateFlags, Reader, WatchFlags};
use rustix::io::Errno;

/// It serves for one change. Watch a folder before reading it, so that none is missed.
pub struct Watch {
    /// Or why the system has refused it.
    events: io::Result<OwnedFd>,
    /// The folders in which only some names matter, such as the workspace itself.
    names: HashMap<i32, HashSet<OsString>>,
    /// Those in which all do.
    whole: HashSet<i32>,
}

impl Watch {
    pub fn new() -> Self {
        let events = inotify::init(CreateFlags::CLOEXEC).map_err(Into::into);
        Self { events, names: HashMap::new(), whole: HashSet::new() }
    }

    /// For any change to a file, or in a folder.
    pub fn add(&mut self, path: &Path) {
        let id = self.start(path, WatchFlags::CLOSE_WRITE | WatchFlags::DELETE_SELF);
        self.whole.extend(id);
    }

    /// For `path` itself to come or go, as far as the folders above it may be read.
    pub fn add_way_to(&mut self, path: &Path) {
        for step in path.ancestors() {
            if let (Some(folder), Some(name)) = (step.parent(), step.file_name())
                && folder.read_dir().is_ok()
                && let Some(id) = self.start(folder, WatchFlags::empty())
            {
                self.names.entry(id).or_default().insert(name.into());
            }
        }
    }

    pub fn wait(self) -> io::Result<()> {
        let mut buffer = [MaybeUninit::uninit(); 4096];
        let mut events = Reader::new(self.events?, &mut buffer);
        loop {
            let event = match events.next() {
                Err(Errno::INTR) => continue,
                event => event?,
            };
            let names = self.names.get(&event.wd()).filter(|_| !self.whole.contains(&event.wd()));
            let (Some(names), Some(name)) = (names, event.file_name()) else { return Ok(()) };
            if names.iter().any(|it| it.as_encoded_bytes() == name.to_bytes()) {
                return Ok(());
            }
        }
    }

    fn start(&mut self, path: &Path, more: WatchFlags) -> Option<i32> {
        let entries = WatchFlags::CREATE | WatchFlags::DELETE | WatchFlags::MOVE;
        let flags = entries | more | WatchFlags::MASK_ADD;
        let added = inotify::add_watch(self.events.as_ref().ok()?, path, flags);
        if added == Err(Errno::NOSPC) {
            self.events = Err(io::Error::other("`fs.inotify.max_user_watches` is used up"));
        }
        added.ok()
    }
}
