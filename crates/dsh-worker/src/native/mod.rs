//! The native worker. Its main thread is the ABI's entry thread: it reads the host's frames itself,
//! so a call that is answered inside `execute` never changes threads.

mod host_functions;
mod loader;
mod state;

use std::io::BufReader;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;

use dsh_abi::{self as abi, Str};
use parking_lot::{Mutex, MutexGuard};
use rustix::event::{EventfdFlags, PollFd, PollFlags, eventfd, poll};

use crate::channels::{Channels, abandon};
use crate::wire::{self, Load, ToHost, ToWorker};
use state::{Callback, State};

/// A process holds one plugin, so host functions find their state here.
static STATE: OnceLock<Mutex<State>> = OnceLock::new();

/// Never held while plugin code runs.
fn state() -> MutexGuard<'static, State> {
    STATE.get().expect("set before the plugin is opened").lock()
}

pub fn run(Channels { socket, lifeline, .. }: Channels) -> ! {
    let (Ok(writer), Ok(wake)) = (socket.try_clone(), eventfd(0, EventfdFlags::CLOEXEC)) else {
        abandon()
    };
    let wake = &*Box::leak(Box::new(wake));
    let mut socket = BufReader::with_capacity(32 << 10, socket);
    let Ok((ToWorker::Load(load), _)) = wire::read(&mut socket) else { abandon() };
    STATE.get_or_init(|| Mutex::new(State::new(writer, wake, &load)));
    lifeline.watch(|call| state().flag_cancelled(call));
    buffer_stdout_by_line();
    if apply(&load) {
        serve(&mut socket, wake);
    }
    unload()
}

/// C buffers a pipe by the block, so a crash would lose what the plugin had printed last.
fn buffer_stdout_by_line() {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
    }
    // SAFETY: nothing has used the stream yet, and libc makes the buffer.
    unsafe { libc::setvbuf(stdout, std::ptr::null_mut(), libc::_IOLBF, 0) };
}

fn apply(load: &Load) -> bool {
    let applied = loader::open(&load.main).map(|apply| {
        let context = load.context.to_string();
        // SAFETY: the table is static, and the context outlives the call.
        unsafe { apply(&host_functions::TABLE, context.as_str().into()) }
    });
    match applied {
        Ok(status) => state().finish_apply(status),
        Err((reason, hint)) => {
            state().send(&ToHost::LoadFailed { reason, hint: Some(hint.into()) }, &[]);
            false
        }
    }
}

fn serve(socket: &mut BufReader<UnixStream>, wake: &OwnedFd) {
    loop {
        run_queued();
        if socket.buffer().is_empty() && !wait_for_frame(socket.get_ref(), wake) {
            continue;
        }
        let Ok((message, body)) = wire::read(socket) else { abandon() };
        match message {
            ToWorker::Call { call, tool, .. } => execute(call, tool, &body),
            ToWorker::Cancel { call } => state().cancel(call),
            ToWorker::Done { request } => state().deliver(request, body),
            ToWorker::Refuse { tool } => _ = state().unregister(tool),
            ToWorker::Unload | ToWorker::Load(_) | ToWorker::Source { .. } => return,
        }
    }
}

/// Gives `false` if another thread queued a callback instead.
fn wait_for_frame(socket: &UnixStream, wake: &OwnedFd) -> bool {
    let mut sources = [PollFd::new(socket, PollFlags::IN), PollFd::new(wake, PollFlags::IN)];
    // An error is a signal that the plugin handles.
    let _ = poll(&mut sources, None);
    if !sources[1].revents().is_empty() {
        let _ = rustix::io::read(wake, &mut [0; 8]);
        return false;
    }
    !sources[0].revents().is_empty()
}

fn execute(call: u64, tool: u64, args: &[u8]) {
    let Some((execute, data)) = state().begin_call(call, tool) else { return };
    // SAFETY: the tool is not released while it has a call, and `args` outlives this one.
    unsafe { execute(data.0, call, Str::new(args)) };
    state().execute_returned(call);
}

fn run_queued() {
    loop {
        let Some(callback) = state().next_callback() else { return };
        // SAFETY: each function gets the data that the plugin paired it with, on the entry thread,
        // and the state queues nothing for a registration after its `Dispose`.
        unsafe {
            match callback {
                Callback::Dispose(dispose, data) => dispose(data.0),
                Callback::Done(done, data, outcome) => done(data.0, Str::new(&outcome)),
                Callback::Cancel(cancel, data, call) => {
                    cancel(data.0, call);
                    state().send(&ToHost::Noticed { call }, &[]);
                }
            }
        }
    }
}

fn unload() -> ! {
    state().begin_unload();
    run_queued();
    std::process::exit(abi::OK)
}
