//! What keyboards and editors leave in a file, which looks right and is not.

use dsh_diagnostic::Diagnostic;

/// The words for true and false, with those of YAML 1.1, which people still write.
pub(crate) fn flag_of(text: &str) -> Option<bool> {
    let is_among = |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    let is_true = is_among(["true", "yes", "on", "y"]);
    (is_true || is_among(["false", "no", "off", "n"])).then_some(is_true)
}

/// Names a character that passes for one of YAML's own, and says what to type in its place.
pub(super) fn lookalike(c: char) -> Option<(String, String)> {
    let (name, meant) = match c {
        '\u{a0}' | '\u{202f}' => ("a no-break space", ' '),
        '\u{3000}' => ("a full-width space", ' '),
        '\u{2000}'..='\u{200a}' => ("a typographic space", ' '),
        '\u{200b}' | '\u{2060}' | '\u{feff}' => ("an invisible character", '\0'),
        '：' => ("a full-width colon", ':'),
        '，' | '、' => ("a full-width comma", ','),
        '“' | '”' => ("a curly quote", '"'),
        '‘' | '’' => ("a curly quote", '\''),
        '【' => ("a full-width bracket", '['),
        '】' => ("a full-width bracket", ']'),
        '–' | '—' => ("a long dash", '-'),
        '！'..='～' => ("a full-width character", char::from_u32(c as u32 - 0xfee0)?),
        _ => return None,
    };
    let code = format!("U+{:04X}", c as u32);
    Some(match meant {
        '\0' => (format!("{name} ({code})"), "delete it".into()),
        ' ' => (format!("{name} ({code})"), "type plain spaces in its place".into()),
        ':' => (format!("{name}, `{c}` ({code})"), "type `:` and a space in its place".into()),
        _ => (format!("{name}, `{c}` ({code})"), format!("type `{meant}` in its place")),
    })
}

fn is_odd_blank(c: char) -> bool {
    !c.is_ascii() && (c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}'))
}

/// A warning if text with no quotes around it has taken in what was meant as punctuation.
pub(super) fn doubt(text: &str, is_in_brackets: bool) -> Option<Diagnostic> {
    let (first, last) = (text.chars().next()?, text.chars().next_back()?);
    let is_quote = |c: char| "“”‘’＂＇".contains(c);
    let suspect = match () {
        _ if is_odd_blank(first) => first,
        _ if is_odd_blank(last) => last,
        _ if is_quote(first) && is_quote(last) && text.matches(is_quote).count() == 2 => first,
        _ if text.contains(" ＃") => '＃',
        _ => text.chars().find(|c| is_in_brackets && "，、".contains(*c))?,
    };
    let (name, fix) = lookalike(suspect)?;
    let warning = Diagnostic::new(format!("{name} is read as part of the text"));
    Some(warning.hint(format!("{fix}; or to keep it, put plain quotes around the text")))
}

/// The slip in `line` that would explain why its value is refused.
pub(super) fn in_line(line: &str) -> Option<Diagnostic> {
    let code = line.split(" #").next().filter(|code| !code.trim_start().starts_with('#'))?;
    let (key, value) = code.split_once(':').unwrap_or((code, ""));
    // Within a value, such characters are likely just text.
    let start = value.trim_start_matches(' ').chars().next();
    let inner = if matches!(start, Some('[' | '{')) { value } else { "" };
    let end = code.trim_end_matches(' ').chars().next_back().filter(|c| is_odd_blank(*c));
    let mut suspects = key.chars().chain(start).chain(inner.chars()).chain(end);
    if let Some((name, fix)) = suspects.find_map(lookalike) {
        return Some(Diagnostic::new(format!("this line has {name}")).hint(fix));
    }
    let key = key.trim_start_matches([' ', '-']);
    let is_word = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_cramped = value.starts_with(|c: char| !c.is_whitespace()) && !value.starts_with("//");
    (is_word && is_cramped).then(|| {
        Diagnostic::new(format!("`{key}:` has no space after it")).hint("add one after the colon")
    })
}

/// The cause of a syntax `error` that the parser noticed on line `number`, and the cause's own line.
pub(super) fn behind(error: String, text: &str, number: usize) -> (Diagnostic, usize) {
    let is_forbidden = |c: char| c.is_control() && !"\t\n\u{85}".contains(c);
    if let Some(index) = text.lines().position(|line| line.contains(is_forbidden)) {
        return (Diagnostic::new(error).hint("delete the control character"), index + 1);
    }
    let mut lines = text.lines().zip(1..).take(number).collect::<Vec<_>>();
    let own = if lines.len() == number { lines.pop().unwrap_or_default().0 } else { "" };
    if let Some(hint) = quoting_hint(own) {
        return (Diagnostic::new(error).hint(hint), number);
    }
    // A line that is no proper entry runs on into the next, so the parser notices it late.
    let last_entry = lines.iter().rposition(|(line, _)| is_entry(line));
    let (entry, entry_number) = last_entry.map_or(("", 0), |index| lines[index]);
    let is_block = entry.trim_end().trim_end_matches(['+', '-']).ends_with(['|', '>']);
    let is_prose = |line: &str| is_block && indent(line) > indent(entry);
    let loose = lines[entry_number..].iter().filter(|(line, _)| !is_prose(line));
    let opened = entry.matches(['[', '{']).count() > entry.matches([']', '}']).count();
    let unclosed = opened.then_some((entry, entry_number));
    for (line, number) in loose.copied().chain([(own, number)]).chain(unclosed) {
        if let Some(slip) = in_line(line) {
            return (slip, number);
        }
    }
    let is_below = own.trim_start().starts_with("- ") || indent(own) > indent(entry);
    let hint = match ["[]", "{}"].iter().find(|empty| entry.contains(&format!(": {empty}"))) {
        Some(empty) if is_below => format!("delete the `{empty}` on line {entry_number}"),
        _ => "correct the file, then try again".into(),
    };
    (Diagnostic::new(error).hint(hint), number)
}

fn is_entry(line: &str) -> bool {
    let before_comment = line.split('#').next().unwrap_or_default();
    let key_and_value = before_comment.split_once(':').filter(|(key, _)| !key.contains('：'));
    key_and_value.is_some_and(|(_, value)| value.is_empty() || value.starts_with([' ', '\t']))
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// Ranges, scoped names and Windows paths have characters that YAML keeps for itself.
fn quoting_hint(line: &str) -> Option<String> {
    let mut items = line.split(['[', ']', ',', ' ']);
    if let Some(hosts) = items.find(|item| item.starts_with("*.")).filter(|_| !line.contains(": *"))
    {
        return Some(format!("quote it: {hosts:?}"));
    }
    if line.trim_start_matches(' ').starts_with('\t') {
        return Some("indent with spaces, not tabs".into());
    }
    let (key, value) = line.trim().split_once(':')?;
    let value = value.split(" #").next()?.trim();
    if value.starts_with('"') && value.contains('\\') {
        return Some("put text that has backslashes in single quotes".into());
    }
    let quote = |text: &str| {
        if text.starts_with(['>', '*', '@']) { format!("\"{text}\"") } else { text.to_owned() }
    };
    if key.ends_with("<<") {
        return Some("an alias, `*name`, needs its anchor, `&name`, further up".into());
    }
    let (quoted_key, quoted_value) = (quote(key), quote(value));
    (quoted_key != key || quoted_value != value)
        .then(|| format!("quote it: {quoted_key}: {quoted_value}"))
}
