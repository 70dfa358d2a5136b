//! Text that is safe for a terminal, and the writing of it.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_tool::json::{SMALL, indent};
use dsh_web::Told;
use serde::Serialize;
use unicode_width::UnicodeWidthChar;

use super::errand;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
const CYAN: Style = AnsiColor::Cyan.on_default();

/// Whoever was reading stdout has gone, which is no error.
#[derive(Debug, thiserror::Error)]
#[error("stdout is closed")]
pub struct ClosedPipe;

/// For output that is followed by work, or by a verdict, which a closed pipe must not change.
pub fn unless_closed(printed: Result<()>) -> Result<()> {
    printed.or_else(|error| if error.is::<ClosedPipe>() { Ok(()) } else { Err(error) })
}

fn is_control(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    (c.is_control() && c != '\n' && c != '\t') || reorders_text
}

/// By the bytes that such characters begin with. It never stops early, so that it is vectorised.
fn may_have_controls(text: &str) -> bool {
    let begins_one = |byte| matches!(byte, 0..=8 | 11..=31 | 0x7f | 0xc2 | 0xe2);
    text.bytes().fold(false, |found, byte| found | begins_one(byte))
}

/// Shows control characters as JSON escapes, so JSON that passes through keeps its meaning.
pub fn plain(text: &str) -> Cow<'_, str> {
    if !may_have_controls(text) || !text.contains(is_control) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        match is_control(c) {
            true => shown += &format!("\\u{:04x}", c as u32),
            false => shown.push(c),
        }
    }
    shown.into()
}

/// Prints text that is already safe, and may be styled.
pub fn print_styled(text: &str) -> Result<()> {
    // Looking for styles to strip would slow a large result down.
    let written = match text.contains('\x1b') {
        true => anstream::stdout().write_all(text.as_bytes()),
        false => io::stdout().write_all(text.as_bytes()),
    };
    match written.and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(ClosedPipe.into()),
        Err(error) => Err(Diagnostic::new(format!("cannot write to stdout: {error}")).into()),
        Ok(()) => Ok(()),
    }
}

pub fn print(line: impl Display) -> Result<()> {
    print_styled(&plain(&format!("{line}\n")))
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    print_json_text(&serde_json::to_string(value)?)
}

/// Indents compact JSON as it is written, so that it stays exact and is never held whole twice.
pub fn print_json_text(json: &str) -> Result<()> {
    if errand::is_on() {
        errand::tell(Told::Result(serde_json::from_str(json)?));
        return Ok(());
    }
    let mut chunk = String::new();
    indent(json, |mut piece| -> Result<()> {
        while chunk.len() + piece.len() > SMALL {
            let fitting;
            (fitting, piece) = piece.split_at(piece.floor_char_boundary(SMALL - chunk.len()));
            chunk += fitting;
            print_styled(&plain(&chunk))?;
            chunk.clear();
        }
        chunk += piece;
        Ok(())
    })?;
    print(chunk)
}

pub fn render(
    label: &str,
    style: Style,
    Diagnostic { message, place, hint, .. }: &Diagnostic,
) -> String {
    let (style, cyan) = (style.bold(), CYAN.bold());
    let mut text = format!("{style}{label}:{style:#} {}\n", plain(message).replace('\n', "\n  "));
    if let Some(place) = place {
        text += &format!("  {DIM}-->{DIM:#} {}\n", plain(place));
    }
    if let Some(hint) = hint {
        text += &format!("{cyan}hint:{cyan:#} {}\n", plain(hint));
    }
    text
}

pub fn eprint_styled(text: &str) {
    // With stderr gone, there is nowhere left to complain.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Safe text on one line, cut to `width` columns.
pub fn one_line(text: &str, width: usize) -> String {
    let (mut line, mut used) = (String::new(), 0);
    for c in plain(&format!("{text:.*}", 2 * width)).chars() {
        used += c.width().unwrap_or(1);
        if used > width {
            return line + "…";
        }
        line.push(if c.is_whitespace() { ' ' } else { c });
    }
    line
}

/// "1 tool", "2 tools".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "a, b, c", cut short if it is long.
pub fn list(items: &[impl Display]) -> String {
    const SHOWN: usize = 12;
    let mut words: Vec<_> = items.iter().take(SHOWN).map(ToString::to_string).collect();
    words.extend((items.len() > SHOWN).then(|| format!("and {} more", items.len() - SHOWN)));
    words.join(", ")
}
