//! The first thing that every worker does.

use std::io::{self, Write};

use dsh_os::{Sandbox, Socket};
use dsh_wire::ToHost;

/// Enters the sandbox of the host's first frame, and returns it. If the kernel cannot enforce it,
/// this tells the host and exits.
pub fn enter_sandbox(socket: &mut Socket) -> io::Result<Option<Sandbox>> {
    let (sandbox, _): (Option<Sandbox>, _) = dsh_wire::read(socket)?;
    if let Some(Err(cause)) = sandbox.as_ref().map(Sandbox::enter) {
        let reason = format!("its permissions cannot be enforced: {cause}");
        let hint = "to run it with less protection, put `sandbox: best-effort` in the profile";
        let refusal = ToHost::LoadFailed { reason, hint: Some(hint.into()) };
        socket.write_all(&dsh_wire::encode(&refusal, &[]))?;
        std::process::exit(0);
    }
    Ok(sandbox)
}
