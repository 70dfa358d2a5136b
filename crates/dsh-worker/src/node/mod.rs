//! The Node worker. The script in `js/` speaks the wire protocol itself. This process stays above
//! Node as its watchdog, since a busy event loop cannot notice that the host has gone.

mod requests;
mod script;

use std::ffi::OsStr;
use std::io;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use dsh_os::{Channels, Confined, Inherited, Socket, end_like};

use script::CodeCache;

const BARRED: &str = "; a link in a folder that the plugin may write is not followed, so put the \
    real `node` first on PATH";

/// `cache` is a file that this plugin's workers may keep between runs.
pub fn run(
    Channels { socket, lifeline }: Channels,
    confined: Option<Confined>,
    program: &OsStr,
    cache: PathBuf,
) -> io::Result<u8> {
    // Cancellations reach the script through the socket.
    lifeline.watch(|_| {});
    let is_confined = confined.is_some();
    let status = run_node(program, socket, CodeCache(cache), confined).map_err(|error| {
        let is_barred = is_confined && error.kind() == io::ErrorKind::PermissionDenied;
        io::Error::other(format!("cannot run node: {error}{}", if is_barred { BARRED } else { "" }))
    })?;
    end_like(status)
}

fn run_node(
    program: &OsStr,
    socket: Socket,
    cache: CodeCache,
    confined: Option<Confined>,
) -> io::Result<ExitStatus> {
    let (requests, their_requests) = Socket::pair()?;
    let boot = Inherited::of_bytes(script::BOOT.as_bytes())?;
    // In the order that the script expects. Node keeps them from its own children.
    let inherited = [
        Inherited::of_socket(socket)?,
        Inherited::of_socket(their_requests)?,
        Inherited::of_bytes(script::MODULES.as_bytes())?,
        Inherited::of_bytes(&cache.read())?,
    ];
    let mut node = Command::new(program);
    // The script has no real path to resolve; `js/modules.js` says what the internals are for.
    node.args(["--preserve-symlinks-main", "--expose-internals"]);
    node.arg(boot.path()).args(inherited.iter().map(Inherited::number));
    if let Some(confined) = confined {
        confined.prepare(&mut node)?;
    }
    let mut child = node.spawn()?;
    drop((boot, inherited));
    std::thread::spawn(move || requests::serve(requests, &cache));
    child.wait()
}
