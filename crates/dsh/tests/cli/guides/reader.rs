//! Does what a guide says, as its reader would, and fails where the guide is untrue.
//!
//! | Block | The reader |
//! |---|---|
//! | `console` | Runs each command in a shell, and compares its output. It must fail if an `error:` is shown, and otherwise succeed. |
//! | `text` | Waits for the command that was left running to print that. |
//! | Any other | Saves it under the name that ends the paragraph before it. Without a name, the test fails. |

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use super::page::{Block, Step, agrees, blocks, steps};
use crate::harness::{BINARY, Dsh, Model, Running, deadline};

/// What the guides show in place of the reader's own folder, dsh, model and server.
const HOME: &str = "/home/you";
const PROGRAM: &str = "/home/you/.local/bin/dsh";
const MODEL: &str = "127.0.0.1:8080";
const SERVER: &str = "127.0.0.1:3081";

/// These go on until they are stopped, so the reader does the rest in a second terminal.
const LEFT_RUNNING: [&str; 2] = ["dsh plugin dev", "dsh mcp --http"];

pub struct Reader {
    running: Option<Running>,
    pub dsh: Dsh,
    /// Where the last `cd` has led.
    pub folder: PathBuf,
    /// Pairs of what a guide shows and what that is here.
    stand_ins: Vec<(&'static str, String)>,
}

impl Reader {
    pub fn new() -> Self {
        Self::of(Dsh::new(), BINARY.as_ref())
    }

    /// One whose dsh has come from a release archive, with this one of its plugins.
    pub fn with_bundled(name: &str) -> Self {
        let dsh = Dsh::new();
        let program = dsh.install_with_bundled(name);
        Self::of(dsh, &program)
    }

    pub fn with_model(model: &Model) -> Self {
        let mut reader = Self::new();
        reader.stand_ins.push((MODEL, address_in(&model.url())));
        reader
    }

    fn of(dsh: Dsh, program: &Path) -> Self {
        let folder = dsh.path("you");
        fs::create_dir(&folder).unwrap();
        fs::create_dir(dsh.path("path")).unwrap();
        dsh.write("gitconfig", "[user]\nname = You\nemail = you@example.com\n");
        let stand_ins = vec![
            (PROGRAM, program.canonicalize().unwrap().display().to_string()),
            (HOME, folder.display().to_string()),
            (SERVER, "127.0.0.1:0".to_owned()),
        ];
        let reader = Self { running: None, dsh, folder, stand_ins };
        reader.add_to_path(program);
        reader
    }

    pub fn add_to_path(&self, program: &Path) {
        let link = self.dsh.path("path").join(program.file_name().unwrap());
        symlink(program, link).unwrap();
    }

    /// Follows the whole of `docs/guides/<name>.md`.
    pub fn follow(&mut self, name: &str) {
        self.follow_blocks(blocks(&format!("docs/guides/{name}.md")));
    }

    pub fn follow_blocks(&mut self, blocks: Vec<Block>) {
        assert!(blocks.iter().any(|block| block.language == "console"), "there is nothing to run");
        for Block { language, text, file } in blocks {
            match (language.as_str(), file) {
                ("console", _) => {
                    for step in steps(&text) {
                        self.take(&step);
                    }
                }
                ("text", _) => self.watch_for(&format!("…\n{text}…\n")),
                ("sh" | "bash" | "shell" | "", _) | (_, None) => {
                    panic!("this is neither a `console` block nor a named file:\n{text}")
                }
                (_, Some(file)) => self.dsh.write(self.folder.join(file), self.as_here(&text)),
            }
        }
    }

    fn take(&mut self, step: &Step) {
        if LEFT_RUNNING.iter().any(|start| step.command.starts_with(start)) {
            return self.leave_running(step);
        }
        if step.command.starts_with("dsh log") {
            // A server may answer a call just before it logs it.
            return wait_to_see(&step.shown, || self.run(step));
        }
        let Step { command, shown } = step;
        let printed = self.run(step);
        assert!(agrees(shown, &printed), "$ {command}\n-- shown\n{shown}-- printed\n{printed}");
    }

    /// Gives what the command has printed, on stdout and stderr together.
    fn run(&mut self, Step { command, shown }: &Step) -> String {
        let line = format!("exec 2>&1\n{} && pwd > \"$FOLDER_FILE\"", self.as_here(command));
        // A question is shown with its answer, as in `Accept? [y/N] y`.
        let question = shown.lines().find(|line| line.contains("[y"));
        let running = match question.and_then(|line| line.rsplit_once(' ')) {
            None => Running::start(self.command("sh").args(["-c", &line])),
            Some((question, answer)) => {
                let mut script = self.command("script");
                let mut terminal = Running::start(script.args(["-qec", &line, "/dev/null"]));
                terminal.wait_for(question);
                terminal.send(format!("{answer}\n"));
                terminal
            }
        };
        // It may be installing packages.
        let run = running.finish_within(4 * deadline());
        if shown.lines().any(|line| line.starts_with("error:")) {
            run.exits(1);
        } else {
            run.success();
            self.folder = self.dsh.read("folder").trim_end().into();
        }
        self.as_shown(&run.stdout)
    }

    fn leave_running(&mut self, Step { command, shown }: &Step) {
        let line = format!("exec {} 2>&1", self.as_here(command));
        let running = Running::start(self.command("sh").args(["-c", &line]));
        if command.contains(SERVER) {
            let address = address_in(&running.first_line());
            self.stand_ins.retain(|(shown, _)| *shown != SERVER);
            self.stand_ins.push((SERVER, address));
        }
        self.running = Some(running);
        self.watch_for(shown);
    }

    fn watch_for(&self, shown: &str) {
        let running = self.running.as_ref().expect("a command that was left running");
        wait_to_see(shown, || self.as_shown(&running.stdout()));
    }

    /// A program in the reader's folder, with dsh on its `PATH`.
    fn command(&self, program: &str) -> Command {
        let path = format!("{}:{}", self.dsh.path("path").display(), env::var("PATH").unwrap());
        let mut command = self.dsh.program(program);
        command.current_dir(&self.folder).env("PATH", path);
        command.env("FOLDER_FILE", self.dsh.path("folder"));
        command.env("GIT_CONFIG_GLOBAL", self.dsh.path("gitconfig"));
        command.env("SHELL", "/bin/sh").env("TERM", "xterm").env("NO_COLOR", "1");
        // npm may need these to reach its registry.
        command.envs(env::vars_os().filter(|(name, _)| name == "NODE_EXTRA_CA_CERTS"));
        command
    }

    fn as_here(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (shown, here) in &self.stand_ins {
            text = text.replace(shown, here);
        }
        assert!(!text.contains(MODEL), "this needs a mock model: {text}");
        text
    }

    fn as_shown(&self, printed: &str) -> String {
        let mut text = printed.to_owned();
        for (shown, here) in &self.stand_ins {
            text = text.replace(here, shown);
        }
        text
    }
}

/// The host and port of the first URL in `text`.
fn address_in(text: &str) -> String {
    let (_, rest) = text.split_once("http://").unwrap_or_else(|| panic!("no URL is in: {text}"));
    rest.split('/').next().unwrap().to_owned()
}

/// Unlike `wait_until`, it shows what was printed instead.
fn wait_to_see(shown: &str, mut look: impl FnMut() -> String) {
    let start = Instant::now();
    loop {
        let printed = look();
        if agrees(shown, &printed) {
            return;
        }
        assert!(start.elapsed() < deadline(), "-- shown\n{shown}-- printed\n{printed}");
        thread::sleep(Duration::from_millis(10));
    }
}
