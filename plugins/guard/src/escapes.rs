//! JSON's escapes: a text without them, and the way back from a place in that.

use std::ops::Range;

pub type Span = Range<usize>;

/// `text` with each escape replaced by its character. Any other backslash stays.
pub fn remove(text: &str) -> String {
    let (mut plain, mut copied) = (String::with_capacity(text.len()), 0);
    for (escape, character) in escapes(text) {
        plain.push_str(&text[copied..escape.start]);
        plain.push(character);
        copied = escape.end;
    }
    plain + &text[copied..]
}

/// Turns `spans` of what [`remove`] gave, in order and apart, into those of `text`.
pub fn restore(text: &str, spans: &mut [Span]) {
    let (mut escapes, mut saved) = (escapes(text).peekable(), 0);
    for place in spans.iter_mut().flat_map(|span| [&mut span.start, &mut span.end]) {
        while let Some((escape, character)) = escapes.next_if(|(it, _)| it.start < *place + saved) {
            saved += escape.len() - character.len_utf8();
        }
        *place += saved;
    }
}

fn escapes(text: &str) -> impl Iterator<Item = (Span, char)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let start = next + text[next..].find('\\')?;
            let escape = read(&text[start..]);
            next = start + escape.map_or(1, |(length, _)| length);
            if let Some((_, character)) = escape {
                return Some((start..next, character));
            }
        }
    })
}

/// The length and the meaning of the escape that `text` begins with.
fn read(text: &str) -> Option<(usize, char)> {
    let unit = |at: usize| {
        let digits = text.get(at..at + 6)?.strip_prefix("\\u").filter(|it| !it.starts_with('+'))?;
        u16::from_str_radix(digits, 16).ok()
    };
    let character = match *text.as_bytes().get(1)? {
        b'u' => {
            let mut units = char::decode_utf16([unit(0)?, unit(6).unwrap_or_default()]);
            let character = units.next()?.unwrap_or(char::REPLACEMENT_CHARACTER);
            return Some((6 * character.len_utf16(), character));
        }
        b'b' => '\u{8}',
        b'f' => '\u{c}',
        b'n' => '\n',
        b'r' => '\r',
        b't' => '\t',
        // JSON has no `\'`, but Python and JavaScript print it.
        same @ (b'"' | b'\\' | b'/' | b'\'') => same.into(),
        _ => return None,
    };
    Some((2, character))
}
