//! A program's own process: QuickJS, and the socket to the host.

use std::io::{BufReader, Write};
use std::rc::Rc;

use dsh_os::Channels;
use dsh_tool::{CallError, Code, json};
use dsh_typescript::{Compiled, Options, with_exact_integers};
use dsh_wire::{Method, ToHost, ToWorker};
use rquickjs::context::EvalOptions;
use rquickjs::promise::PromiseState;
use rquickjs::{CatchResultExt, Context, Ctx, Function, Object, Promise, Runtime};
use serde::{Deserialize, Serialize};

use crate::trail::MAX_LOG_BYTES;

const PRELUDE: &str = include_str!("js/prelude.js");
/// The program's name in a stack trace, where the prelude looks for it.
const FILE: &str = "program.ts";
/// In characters.
const MAX_ERROR: usize = 60_000;

/// What the worker loads. Its one handler then takes the arguments of `run_code`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Setup {
    pub tools: Vec<String>,
    pub memory: usize,
}

#[derive(Deserialize)]
struct Arguments {
    code: String,
}

type Send = Rc<dyn Fn(&ToHost, &[u8])>;

/// Runs one program, and tells the host how it ended.
pub fn work(Channels { socket, lifeline }: Channels) -> std::io::Result<()> {
    lifeline.watch(|_| {});
    let writer = socket.try_clone()?;
    let mut socket = BufReader::new(socket);
    let (ToWorker::Load(load), _) = dsh_wire::read(&mut socket)? else { return Ok(()) };
    let (setup, max_args) = (Setup::deserialize(&load.code)?, load.max_args);
    let send: Send = Rc::new(move |message, mut body| {
        // The host refuses arguments by their length, and a frame far past that by a kill.
        if let ToHost::Request { .. } = message {
            body = &body[..body.len().min(max_args + 1)];
        }
        let _ = (&writer).write_all(&dsh_wire::encode(message, body));
    });
    send(&ToHost::Ready, &[]);
    let (ToWorker::Invoke { call, .. }, args) = dsh_wire::read(&mut socket)? else {
        return Ok(());
    };
    let Arguments { code } = serde_json::from_slice(&args)?;
    let next_outcome = || match dsh_wire::read(&mut socket) {
        Ok((ToWorker::Done { request }, outcome)) => Some((request, outcome)),
        _ => None,
    };
    match run(&setup, &code, load.max_result, &send, next_outcome) {
        Ok(value) => send(&ToHost::Complete { call, whole: false }, value.as_bytes()),
        Err(error) => send(&ToHost::Fail { call, error }, &[]),
    }
    Ok(())
}

fn run(
    setup: &Setup,
    source: &str,
    max_result: usize,
    send: &Send,
    next_outcome: impl FnMut() -> Option<(u64, Vec<u8>)>,
) -> Result<String, CallError> {
    // On the first line, so that an error's line is the program's.
    let wrapped = format!(
        "globalThis.program = async () => {{ {}\n}}",
        source.trim_start_matches('\u{feff}')
    );
    let program =
        dsh_typescript::compile(FILE.as_ref(), &with_exact_integers(&wrapped), &Options::default())
            .map_err(|error| failed(format!("{error} (line {})", error.line)))?;
    let cannot_start = |error| failed(format!("cannot start the engine: {error}"));
    let runtime = Runtime::new().map_err(cannot_start)?;
    let context = Context::full(&runtime).map_err(cannot_start)?;
    runtime.set_memory_limit(setup.memory);
    let value = context.with(|ctx| {
        let ended = drive(&ctx, setup, program, send, next_outcome).catch(&ctx);
        ended.map_err(|error| error.to_string()).flatten()
    });
    // The process is about to end, and freeing a full heap takes a while.
    std::mem::forget((context, runtime));
    match value {
        Ok(value) if value.len() > max_result => Err(json::too_large("a result", max_result)),
        Ok(value) => Ok(value),
        Err(message) if message.contains("Error: out of memory") => Err(failed(format!(
            "the program ran past its memory limit of {}",
            json::size(setup.memory)
        ))),
        Err(message) => Err(failed(format!("{:.MAX_ERROR$}", message.trim_end()))),
    }
}

/// Gives the JSON of what the program returned, or the text of what it threw.
fn drive(
    ctx: &Ctx<'_>,
    setup: &Setup,
    Compiled { script, lines, .. }: Compiled,
    send: &Send,
    mut next_outcome: impl FnMut() -> Option<(u64, Vec<u8>)>,
) -> rquickjs::Result<Result<String, String>> {
    let (for_calls, for_logs) = (send.clone(), send.clone());
    let call = Function::new(ctx.clone(), move |request: u64, name: String, args: String| {
        for_calls(
            &ToHost::Request { request, parent: 0, method: Method::CallTool { name } },
            args.as_bytes(),
        );
    })?;
    let log = Function::new(ctx.clone(), move |mut text: String| {
        text.truncate(text.ceil_char_boundary(MAX_LOG_BYTES));
        for_logs(&ToHost::Log { level: 0, text }, &[]);
    })?;
    let line_at = Function::new(ctx.clone(), move |line, column| lines.at(line, column))?;
    let prepare: Function<'_> = ctx.eval(format!("{PRELUDE}\nprepare"))?;
    let engine: Object<'_> = prepare.call((setup.tools.clone(), call, log, line_at))?;
    let method = |name: &str| engine.get::<_, Function<'_>>(name);
    let mut options = EvalOptions::default();
    options.filename = Some(FILE.into());
    ctx.eval_with_options::<(), _>(script, options)?;
    let ending: Promise<'_> = method("start")?.call(())?;
    loop {
        ctx.drain_jobs().map_err(|_| rquickjs::Error::Allocation)?;
        match ending.state() {
            PromiseState::Resolved => return ending.finish().map(Ok),
            PromiseState::Rejected => {
                let _ = ending.finish::<()>();
                return method("describe")?.call((ctx.catch(),)).map(Err);
            }
            PromiseState::Pending => {}
        }
        let is_waiting: bool = method("isWaiting")?.call(())?;
        let Some((request, outcome)) = is_waiting.then(&mut next_outcome).flatten() else {
            return Ok(Err("the program waits for a promise that nothing can settle".into()));
        };
        let text = String::from_utf8_lossy(&outcome).into_owned();
        method("deliver")?.call::<_, ()>((request, text, has_long_integer(&outcome)))?;
    }
}

/// The prelude's `LONG_INTEGER`. QuickJS takes longer to look for it than to parse the text.
fn has_long_integer(json: &[u8]) -> bool {
    let mut numbers = json.split(|byte| !matches!(byte, b'0'..=b'9' | b'.'));
    numbers.any(|number| number.get(..16).is_some_and(|start| !start.contains(&b'.')))
}

pub(crate) fn failed(message: String) -> CallError {
    Code::CodeRunFailed.error(message)
}
