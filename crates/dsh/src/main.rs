//! The `dsh` binary: a file per command, and terminal output.

mod cli;
mod commands;
mod conversation;
mod input;
mod invocation;
mod listen;
mod terminal;
mod worker;

use std::process::ExitCode;

/// The user pressed Ctrl-C.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// A mistake on the command line that the parser could not see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().collect();
    if let [_, first, role, ..] = &args[..]
        && first == dsh_wire::WORKER_ARG
    {
        return worker::main(role);
    }
    let result = run(cli::Cli::read(args));
    terminal::log::flush();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<terminal::ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(&error);
            ExitCode::from(exit_status(&error))
        }
    }
}

fn run(cli: cli::Cli) -> anyhow::Result<()> {
    // One thread: the host only routes messages, and a hop between threads costs more than that.
    let runtime = tokio::runtime::Builder::new_current_thread()
        // Validation recurses, and needs as much stack aside as it has here.
        .thread_stack_size(8 << 20)
        .enable_all()
        .build()?;
    let result = runtime.block_on(cli.run());
    // A read of stdin may never return.
    runtime.shutdown_background();
    result
}

fn exit_status(error: &anyhow::Error) -> u8 {
    match error {
        _ if error.is::<Interrupted>() => 130,
        _ if error.is::<Usage>() => 2,
        _ => 1,
    }
}
