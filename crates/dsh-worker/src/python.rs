//! The Python worker. Its scripts, in `dsh-python`, speak the wire protocol themselves. This process
//! stays above Python as its watchdog, since a busy interpreter cannot notice that the host has gone.

use std::ffi::OsStr;
use std::io;
use std::process::Command;

use dsh_os::{Channels, Confined, Inherited, end_like};

pub fn run(
    Channels { socket, lifeline }: Channels,
    confined: Option<Confined>,
    program: &OsStr,
    script: &OsStr,
) -> io::Result<u8> {
    // Cancellations reach the script through the socket.
    lifeline.watch(|_| {});
    let socket = Inherited::of_socket(socket)?;
    let mut python = Command::new(program);
    python.arg(script).arg(socket.number());
    if let Some(confined) = confined {
        confined.prepare(&mut python)?;
        python.arg(std::env::temp_dir().join("bytecode"));
    }
    let cannot_run = |error| io::Error::other(format!("cannot run {}: {error}", program.display()));
    let mut child = python.spawn().map_err(cannot_run)?;
    drop(socket);
    end_like(child.wait()?)
}
