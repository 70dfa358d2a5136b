//! The plugin's tokio runtime. It starts at first use, so loading a plugin starts no thread.

use std::cell::Cell;
use std::sync::OnceLock;

use tokio::runtime::{Builder, EnterGuard, Runtime};

/// Every plugin has a runtime of its own, so a thread per core would add up on a large machine.
const WORKER_THREADS: usize = 2;

static RUNTIME: OnceLock<Runtime> = OnceLock::new();

thread_local! {
    static IS_ENTRY_THREAD: Cell<bool> = const { Cell::new(false) };
}

/// Waits for a future on the plugin's runtime. It is for `apply`, effects and blocking tools; in
/// async code, use `.await`.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    get().block_on(future)
}

pub(crate) fn get() -> &'static Runtime {
    RUNTIME.get_or_init(|| {
        let mut builder = Builder::new_multi_thread();
        builder.worker_threads(WORKER_THREADS).thread_name("dsh-plugin").enable_all();
        builder.build().expect("cannot start the plugin's runtime")
    })
}

pub(crate) fn enter_if_started() -> Option<EnterGuard<'static>> {
    RUNTIME.get().map(Runtime::enter)
}

pub(crate) fn mark_entry_thread() {
    IS_ENTRY_THREAD.set(true);
}

pub(crate) fn is_entry_thread() -> bool {
    IS_ENTRY_THREAD.get()
}
