//! A worker's ends of its two channels to the host.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

use rustix::process::{Signal, kill_current_process_group};

use crate::Sandbox;
use crate::wire::{self, ToHost};

pub struct Channels {
    pub socket: UnixStream,
    pub lifeline: Lifeline,
    /// What this process is in.
    pub sandbox: Option<Sandbox>,
}

impl Channels {
    /// Moves the channels off stdin and stdout to close-on-exec descriptors. From then on the
    /// plugin reads nothing from stdin, and its stdout is its stderr. Then enters the sandbox.
    pub fn adopt() -> io::Result<Self> {
        let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
        // Run by hand from a shell, a worker must not go on to kill that shell's group.
        socket.local_addr()?;
        let lifeline = Lifeline(io::stdout().as_fd().try_clone_to_owned()?.into());
        rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
        rustix::stdio::dup2_stdout(io::stderr())?;
        let (sandbox, _): (Option<Sandbox>, _) = wire::read(&mut socket)?;
        if let Some(Err(cause)) = sandbox.as_ref().map(Sandbox::enter) {
            let reason = format!("its permissions cannot be enforced: {cause}");
            let hint = "to run it with less protection, put `sandbox: best-effort` in the profile";
            let refusal = ToHost::LoadFailed { reason, hint: Some(hint.into()) };
            socket.write_all(&wire::encode(&refusal, &[]))?;
            std::process::exit(0);
        }
        Ok(Self { socket, lifeline, sandbox })
    }
}

pub struct Lifeline(File);

impl Lifeline {
    /// Reports each cancelled call from a thread of its own, and ends the group when the host goes.
    pub fn watch(self, cancelled: impl Fn(u64) + Send + 'static) {
        std::thread::spawn(move || {
            let mut pipe = BufReader::with_capacity(512, self.0);
            let mut id = [0; 8];
            while pipe.read_exact(&mut id).is_ok() {
                cancelled(u64::from_le_bytes(id));
            }
            abandon()
        });
    }
}

/// Ends this worker and everything that it started.
pub(crate) fn abandon() -> ! {
    let _ = kill_current_process_group(Signal::KILL);
    std::process::abort()
}
