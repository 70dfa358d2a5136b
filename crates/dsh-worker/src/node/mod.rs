//! The Node worker. The script in `js/` speaks the wire protocol itself. This process stays above
//! Node as its watchdog, since a busy event loop cannot notice that the host has gone.

mod requests;
mod script;

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::io::{FdFlags, fcntl_setfd};

use crate::channels::Channels;
use crate::{Sandbox, end_like};
use script::CodeCache;

/// The kind of worker that this is.
pub const WORKER_KIND: &str = "node";

const BARRED: &str = "; a link in a folder that the plugin may write is not followed, so put the \
    real `node` first on PATH";

/// `cache` is a file that this plugin's workers may keep between runs.
pub fn run(Channels { socket, lifeline, sandbox }: Channels, cache: PathBuf) -> io::Result<u8> {
    // Cancellations reach the script through the socket.
    lifeline.watch(|_| {});
    let is_confined = sandbox.is_some();
    let status = run_node(socket, CodeCache(cache), sandbox).map_err(|error| {
        let is_barred = is_confined && error.kind() == io::ErrorKind::PermissionDenied;
        io::Error::other(format!("cannot run node: {error}{}", if is_barred { BARRED } else { "" }))
    })?;
    end_like(status)
}

fn run_node(
    socket: UnixStream,
    cache: CodeCache,
    sandbox: Option<Sandbox>,
) -> io::Result<ExitStatus> {
    let (requests, their_requests) = UnixStream::pair()?;
    let boot = in_memory(script::BOOT.as_bytes())?;
    let (modules, code) = (in_memory(script::MODULES.as_bytes())?, in_memory(&cache.read())?);
    let mut node = Command::new("node");
    // The script has no real path to resolve; `js/modules.js` says what the internals are for.
    node.args(["--preserve-symlinks-main", "--expose-internals"]);
    node.arg(format!("/proc/self/fd/{}", inherited(&boot)?));
    node.args([inherited(&socket)?, inherited(&their_requests)?]);
    node.args([inherited(&modules)?, inherited(&code)?]);
    sandbox.iter().try_for_each(|sandbox| sandbox.confine_program(&mut node))?;
    let mut child = node.spawn()?;
    drop((boot, modules, code, socket, their_requests));
    std::thread::spawn(move || requests::serve(requests, &cache));
    child.wait()
}

/// The script lives in memory, so there is no file of it to go stale or missing.
fn in_memory(bytes: &[u8]) -> io::Result<File> {
    let file = File::from(memfd_create("dsh-worker", MemfdFlags::CLOEXEC)?);
    file.write_all_at(bytes, 0)?;
    Ok(file)
}

/// Hands a descriptor on to Node, which keeps it from its own children.
fn inherited(descriptor: &impl AsFd) -> io::Result<String> {
    fcntl_setfd(descriptor, FdFlags::empty())?;
    Ok(descriptor.as_fd().as_raw_fd().to_string())
}
