use std::path::PathBuf;

use anyhow::Result;
use dsh_agent::Ending;
use dsh_diagnostic::Diagnostic;
use dsh_host::{CommandReply, FrontEnd, Host};
use dsh_model::Image;
use dsh_tool::CommandDefinition;

use crate::conversation::{Conversation, Options, warn_of_lacked};
use crate::exit::Interrupted;
use crate::invocation::Invocation;
use crate::terminal::editor::{Editor, Input};
use crate::terminal::turn::TurnView;
use crate::terminal::{self, count, one_line};

/// Each with what follows it, and what it does.
const OWN_COMMANDS: [(&str, &str); 8] = [
    ("image FILE", "attach an image to the next message"),
    ("tools", "list this session's tools"),
    ("refresh", "take in the profile's tools and prompt sections as they are now"),
    ("approvals", "list the tools that you have allowed for this conversation"),
    ("revoke TOOL", "be asked about that tool again"),
    ("compact", "have the model go on from a summary; words after it say what to keep"),
    ("new", "begin a new session"),
    ("exit", "leave, as Ctrl-D does"),
];
const KEYS: &str =
    "Tab completes a command, Ctrl-C stops an answer, and Alt-Enter starts a new line.";

pub async fn run(dsh: &Invocation, options: Options) -> Result<()> {
    // Before the workers take theirs, since the editor can wait only on the first 1,024 descriptors.
    let editor = Editor::open(dsh.home.sessions().join("history"))?;
    Conversation::hold(dsh, options, FrontEnd::Chat, async |talk| {
        let tools = count(talk.session.offer.tools.len(), "tool");
        terminal::note(format!(
            "Chatting with {}, {tools}.\n/help lists the commands.",
            talk.label
        ));
        if talk.session.is_stored() {
            terminal::note(format!("Going on from: {}", one_line(&talk.session.summary.title, 60)));
        }
        let result = converse(talk, &editor).await;
        note_way_back(talk);
        result
    })
    .await
}

fn note_way_back(talk: &Conversation) {
    if talk.session.is_stored() {
        let id = &talk.session.summary.id;
        terminal::note(format!("To go on later, add `--session {id}` to the same command."));
    }
}

async fn converse(talk: &mut Conversation, editor: &Editor) -> Result<()> {
    let mut changes = talk.host.tools_changed();
    let mut has_failed = false;
    while let Some(line) = next_line(talk, editor).await? {
        if changes.has_changed()? && !["/refresh", "/new"].contains(&line.trim()) {
            changes.mark_unchanged();
            warn_of_lacked(&talk.session.settle_tools(&talk.host, None, false).await?, "/refresh");
        }
        match respond(talk, line).await {
            Ok(()) => {}
            Err(error) if !error.is::<Interrupted>() => {
                terminal::error(&error);
                has_failed = true;
            }
            Err(error) if must_leave(talk, editor) => return Err(error),
            Err(_) => terminal::note("Stopped."),
        }
    }
    // A script that pipes prompts in needs to know that one went unanswered.
    match has_failed && !editor.is_interactive() {
        true => Err(Diagnostic::new("a message went unanswered, or a command failed").into()),
        false => Ok(()),
    }
}

/// Gives `None` when the user leaves.
async fn next_line(talk: &mut Conversation, editor: &Editor) -> Result<Option<String>> {
    if editor.is_interactive() {
        terminal::note("");
    }
    let mut reading = std::pin::pin!(editor.read("> "));
    let mut completing = std::pin::pin!(follow_commands(talk.host.clone(), editor));
    loop {
        tokio::select! {
            // So that a Tab which was typed ahead finds the commands.
            biased;
            () = &mut completing => {}
            input = &mut reading => match input? {
                Input::Line(line) if !["/exit", "/quit"].contains(&line.trim()) => return Ok(Some(line)),
                Input::Line(_) | Input::End => return Ok(None),
                Input::Abandoned => {
                    terminal::note("To leave, press Ctrl-D or type /exit.");
                    reading.set(editor.read("> "));
                }
            },
            () = talk.stop.requested() => if must_leave(talk, editor) {
                return Err(Interrupted.into());
            },
        }
    }
}

/// Never ends.
async fn follow_commands(host: Host, editor: &Editor) {
    let mut changes = host.tools_changed();
    loop {
        let theirs = host.loaded_slash_commands();
        let theirs = theirs.iter().map(|command| command.definition.name.as_str());
        editor.complete_with(CommandDefinition::BUILT_IN.into_iter().chain(theirs));
        if changes.changed().await.is_err() {
            return std::future::pending().await;
        }
    }
}

/// After a signal. At a terminal Ctrl-C ends only an answer, even if it is pressed once too often.
fn must_leave(talk: &Conversation, editor: &Editor) -> bool {
    talk.stop.is_terminated() || !editor.is_interactive()
}

async fn respond(talk: &mut Conversation, line: String) -> Result<()> {
    match line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), "")) {
        ("", _) => {}
        ("/help", _) => show_help(talk).await,
        ("/image", "") => return Err(Diagnostic::new("`/image` needs a file").into()),
        ("/image", path) => {
            let path = as_a_shell_reads(path);
            talk.images.push(dsh_os::off_thread(move || Image::read(&path)).await?);
            terminal::note("It goes with the next message.");
        }
        ("/tools", _) => {
            for tool in &talk.session.offer.tools {
                terminal::note(&tool.name);
            }
        }
        ("/refresh", _) => {
            talk.settle_tools(None, true).await?;
            terminal::note(format!(
                "This session now has {}.",
                count(talk.session.offer.tools.len(), "tool")
            ));
        }
        ("/approvals", _) => list_approvals(talk).await,
        ("/revoke", tool) => revoke(talk, tool.trim())?,
        ("/compact", focus) => {
            let view = TurnView::new(true);
            let ending = talk.compact(focus.trim(), &view.observer()).await;
            view.finish(None);
            ending?.ok_or(Interrupted)?;
        }
        ("/new", "") => {
            note_way_back(talk);
            talk.begin_again().await?;
            terminal::note("This is a new session.");
        }
        (word, input) if word.starts_with('/') => {
            let (name, commands) = (&word[1..], talk.host.slash_commands().await);
            if commands.iter().any(|command| command.definition.name == name) {
                run_command(talk, name, input.trim()).await?;
            } else if input.is_empty() && is_like_a_command(name) {
                let unknown = Diagnostic::new(format!("there is no command `{word}`"));
                return Err(unknown.hint("/help lists the commands").into());
            } else {
                send(talk, line).await?;
            }
        }
        _ => send(talk, line).await?,
    }
    Ok(())
}

async fn send(talk: &mut Conversation, prompt: String) -> Result<()> {
    let view = TurnView::new(true);
    let ending = talk.turn(prompt, &view.observer()).await;
    view.finish(None);
    match ending? {
        Ending::Answered(_) => Ok(()),
        Ending::Cancelled => Err(Interrupted.into()),
    }
}

async fn run_command(talk: &mut Conversation, name: &str, input: &str) -> Result<()> {
    let CommandReply { text, prompt } = talk.run_command(name, input).await?;
    terminal::log::flush();
    if let Some(text) = text {
        terminal::print(text)?;
    }
    match prompt.filter(|prompt| !prompt.trim().is_empty()) {
        Some(prompt) => send(talk, prompt).await,
        None => Ok(()),
    }
}

async fn show_help(talk: &Conversation) {
    let row = |usage: &str, meaning: &str| terminal::note(format!("/{usage:<11}  {meaning}"));
    for (usage, meaning) in OWN_COMMANDS {
        row(usage, meaning);
    }
    for command in talk.host.slash_commands().await {
        let CommandDefinition { name, description, hint, .. } = &*command.definition;
        let usage = format!("{name} {}", one_line(hint.as_deref().unwrap_or_default(), 40));
        row(usage.trim_end(), &format!("{} ({})", one_line(description, 100), command.plugin));
    }
    terminal::note(KEYS);
}

async fn list_approvals(talk: &Conversation) {
    let approved = talk.standing.list().await;
    if approved.is_empty() {
        terminal::note("No tool is allowed for this conversation alone.");
    }
    for (tool, plugin) in approved {
        terminal::note(format!("{tool}, of {plugin}, runs unasked until `/revoke {tool}`."));
    }
}

fn revoke(talk: &Conversation, tool: &str) -> Result<(), Diagnostic> {
    if talk.standing.revoke(tool) {
        terminal::note(format!("{tool} needs approval again."));
        return Ok(());
    }
    let cause = match tool {
        "" => "`/revoke` needs a tool".into(),
        _ => format!("you have not allowed `{tool}` for this conversation"),
    };
    Err(Diagnostic::new(cause).hint("/approvals lists the tools that you have allowed"))
}

/// A file that is dropped on a terminal arrives quoted or escaped.
fn as_a_shell_reads(path: &str) -> PathBuf {
    let path = path.trim().trim_matches(['"', '\'']).replace("\\ ", " ");
    let in_home = path.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or(path.into())
}

/// Not a path such as `/etc/hosts` or `/notes.txt`, which may well be a message.
fn is_like_a_command(name: &str) -> bool {
    name.is_empty() || CommandDefinition::is_name(name) && !name.contains('.')
}
