//! The first thing that every worker does.

use std::io;
use std::process::exit;

use dsh_os::{Channels, Confined, Report, Sandbox, Side};
use dsh_wire::{ToHost, ToWorker};

/// Enters the sandbox of the host's first frame. If there is one, this returns in a child, and the
/// process that called it stays outside as the warden. If the kernel cannot enforce it, this tells
/// the host and exits.
pub fn enter_sandbox(Channels { socket, lifeline }: &mut Channels) -> io::Result<Option<Confined>> {
    let (sandbox, _): (Option<Sandbox>, _) = dsh_wire::read(socket)?;
    let Some(sandbox) = sandbox else { return Ok(None) };
    match sandbox.enter() {
        Ok(Side::Inside(confined)) => {
            lifeline.report(&serde_json::to_vec(&Report::Entered(confined.gaps.clone()))?);
            Ok(Some(confined))
        }
        Ok(Side::Outside(warden)) => {
            exit(dsh_warden::run(warden, sandbox.network, lifeline.try_clone()?)?.into())
        }
        Err(cause) => {
            let reason = format!("its permissions cannot be enforced: {cause}");
            dsh_wire::write(socket, &ToHost::Unenforceable { reason }, &[])?;
            exit(0)
        }
    }
}

/// For a worker that is only to show what its sandbox leaves unenforced.
pub fn probe(Channels { mut socket, .. }: Channels) -> io::Result<()> {
    dsh_wire::write(&mut socket, &ToHost::Ready, &[])?;
    while !matches!(dsh_wire::read(&mut socket)?, (ToWorker::Unload, _)) {}
    Ok(())
}
