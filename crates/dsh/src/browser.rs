//! Showing the user a page.

use std::process::Command;

use crate::terminal;

pub fn show(link: &str) {
    let browsers = std::env::var("BROWSER").unwrap_or_default();
    let is_shown = match browsers.trim() {
        "" => open::that_detached(link).is_ok(),
        browsers => browsers.split(':').any(|browser| start(browser, link)),
    };
    if !is_shown {
        terminal::note("Open that link in a browser.");
    }
}

/// `browser` is a command, in which `%s` may stand for the link. No shell ever sees that.
fn start(browser: &str, link: &str) -> bool {
    let words = shlex::split(browser).unwrap_or_default();
    let Some((program, args)) = words.split_first() else { return false };
    let mut command = Command::new(program);
    command.args(args.iter().map(|arg| arg.replace("%s", link)));
    command.args((!browser.contains("%s")).then_some(link));
    dsh_os::start_apart(&mut command).is_ok()
}
