//! Notes, warnings and errors, which follow whatever the log has queued.

use std::fmt::Display;

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_host::Host;
use dsh_tool::{CallError, Code};
use dsh_web::Told;

use super::text::{RED, YELLOW, eprint_styled, plain, render};
use super::{errand, log};

/// One line on stderr about what dsh is doing.
pub fn note(message: impl Display) {
    if errand::is_on() {
        return errand::tell(Told::Note(message.to_string()));
    }
    log::flush();
    eprint_styled(&format!("{}\n", plain(&message.to_string())));
}

pub fn warn(warning: &Diagnostic) {
    if errand::is_on() {
        return errand::tell(Told::Warning(warning.clone()));
    }
    log::flush();
    eprint_styled(&render("warning", YELLOW, warning));
}

/// Says why each plugin that should be offering tools is not.
pub async fn warn_of_plugins(host: &Host) -> Result<()> {
    for warning in host.warnings().await? {
        warn(&warning);
    }
    Ok(())
}

pub fn error(error: &anyhow::Error) {
    let diagnostic = match (error.downcast_ref::<Diagnostic>(), error.downcast_ref::<CallError>()) {
        (Some(diagnostic), _) => diagnostic.clone(),
        (_, Some(failure)) => {
            Diagnostic { hint: hint_for(failure.code), ..Diagnostic::new(failure) }
        }
        _ => Diagnostic::new(format!("{error:#}")),
    };
    if errand::is_on() {
        return errand::tell(Told::Error(diagnostic));
    }
    eprint_styled(&render("error", RED, &diagnostic));
}

fn hint_for(code: Code) -> Option<String> {
    let hint = match code {
        Code::UnknownTool => "see the tools with `dsh tool list`",
        Code::PluginUnavailable => "see each plugin's state with `dsh plugin list`",
        Code::ToolTimeout => {
            "raise the tool's `timeoutMs`, or `limits.callMs` with `dsh profile set`"
        }
        _ => return None,
    };
    Some(hint.into())
}
