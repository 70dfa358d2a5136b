//! `dsh` executed again by a host, to run something in a process of its own.

use std::ffi::OsStr;
use std::io;
use std::process::ExitCode;

use dsh_os::Channels;
use dsh_wire::Role;
use dsh_worker::{native, node, python};

pub fn main(role: &OsStr) -> ExitCode {
    run(role).map(ExitCode::from).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(role: &OsStr) -> io::Result<u8> {
    let by_hand = |cause| io::Error::other(format!("a worker is started by dsh itself: {cause}"));
    let mut channels = Channels::adopt().map_err(|error| by_hand(error.to_string()))?;
    let role = role.to_str().and_then(Role::named);
    let role = role.ok_or_else(|| by_hand("its role is unknown".into()))?;
    let confined = dsh_worker::enter_sandbox(&mut channels)?;
    let mut args = std::env::args_os().rev();
    let (file, program) = (args.next().unwrap_or_default(), args.next().unwrap_or_default());
    match role {
        Role::Native => native::run(channels),
        Role::Node => node::run(channels, confined, &program, file.into()),
        Role::Python => python::run(channels, confined, &program, &file),
        Role::Mcp => dsh_bridge::work(channels, confined),
        Role::Code => dsh_code::work(channels).map(|()| 0),
        Role::Probe => dsh_worker::probe(channels).map(|()| 0),
    }
}
