//! The native worker. Its main thread is the ABI's entry thread: it reads the host's frames itself,
//! so a call that is answered inside `execute` never changes threads.

mod host_functions;
mod loader;
mod state;

use std::io::BufReader;

use dsh_abi::{self as abi, Str};
use dsh_os::{Bell, Channels, Socket, abandon};
use dsh_wire::{Load, ToHost, ToWorker};

use state::{Callback, STATE, State, state};

pub fn run(Channels { socket, lifeline }: Channels) -> ! {
    let (Ok(writer), Ok(bell)) = (socket.try_clone(), Bell::new()) else { abandon() };
    let bell = &*Box::leak(Box::new(bell));
    let mut socket = BufReader::with_capacity(32 << 10, socket);
    let Ok((ToWorker::Load(load), _)) = dsh_wire::read(&mut socket) else { abandon() };
    STATE.get_or_init(|| State::new(writer, bell, &load).into());
    lifeline.watch(|call| state().flag_cancelled(call));
    dsh_os::buffer_stdout_by_line();
    if apply(&load) {
        serve(&mut socket, bell);
    }
    unload()
}

fn apply(load: &Load) -> bool {
    let applied =
        loader::open(load.code["library"].as_str().unwrap_or_default().as_ref()).map(|apply| {
            // Only now, so that the debugger finds the library's symbols.
            if load.code["awaitsDebugger"] == true {
                await_debugger();
            }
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

fn await_debugger() {
    let id = std::process::id();
    let how = format!(
        "Waiting for a debugger: run `gdb -p {id}` or `lldb -p {id}`, set breakpoints, and continue"
    );
    if let Err(error) = dsh_os::await_tracer(|| state().log(abi::LOG_INFO, how)) {
        state().log(abi::LOG_WARN, format!("cannot tell when a debugger attaches: {error}"));
    }
}

fn serve(socket: &mut BufReader<Socket>, bell: &Bell) {
    loop {
        run_queued();
        if socket.buffer().is_empty() && !bell.wait_for(socket.get_ref()) {
            continue;
        }
        let Ok((message, body)) = dsh_wire::read(socket) else { abandon() };
        match message {
            ToWorker::Invoke { call, handler, .. } => execute(call, handler, &body),
            ToWorker::Cancel { call } => state().cancel(call),
            ToWorker::Done { request } => state().deliver(request, body),
            ToWorker::Refuse { handler } => _ = state().unregister(handler),
            ToWorker::Unload | ToWorker::Load(_) | ToWorker::Source { .. } => return,
        }
    }
}

fn execute(call: u64, handler: u64, args: &[u8]) {
    let Some((execute, data)) = state().begin_call(call, handler) else { return };
    // SAFETY: the handler is not released while it has a call, and `args` outlives this one.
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
