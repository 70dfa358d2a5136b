//! The `dsh` binary: a file per command, and terminal output.

mod browser;
mod building;
mod check;
mod cli;
mod commands;
mod conversation;
mod debugging;
mod exit;
mod extras;
mod input;
mod invocation;
mod listen;
mod model_options;
mod portability;
mod terminal;
mod worker;

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut args: Vec<_> = std::env::args_os().collect();
    if let [_, first, role, ..] = &args[..]
        && first == dsh_wire::WORKER_ARG
    {
        return worker::main(role);
    }
    if args.get(1).is_some_and(|first| first == dsh_web::ERRAND_ARG) {
        args = terminal::errand::begin();
    }
    dsh_os::return_freed_memory();
    let result = run(cli::Cli::read(args));
    terminal::log::flush();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<terminal::ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(&error);
            ExitCode::from(exit::status(&error))
        }
    }
}

fn run(cli: cli::Cli) -> anyhow::Result<()> {
    let runtime = dsh_os::runtime()?;
    let result = runtime.block_on(cli.run());
    // A read of stdin may never return.
    runtime.shutdown_background();
    result
}
