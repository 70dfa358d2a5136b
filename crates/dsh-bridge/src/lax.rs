//! What servers send that is not quite JSON.

use std::borrow::Cow;

/// Cutting a string short in JavaScript or Python often leaves half of an emoji, which no UTF-8
/// text can hold. Each such half becomes U+FFFD.
pub fn well_formed(json: &[u8]) -> Cow<'_, [u8]> {
    const ESCAPE: usize = r"\ufffd".len();

    let unit_at = |at: usize| {
        let digits = json.get(at..at + ESCAPE)?.strip_prefix(br"\u")?;
        u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
    };
    let (mut mended, mut at) = (Cow::from(json), 0);
    while let Some(skipped) = json.get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += skipped;
        at += match (unit_at(at), unit_at(at + ESCAPE)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => 2 * ESCAPE,
            (Some(0xd800..0xe000), _) => {
                mended.to_mut()[at..at + ESCAPE].copy_from_slice(br"\ufffd");
                ESCAPE
            }
            _ => 2,
        };
    }
    mended
}

/// Python writes `NaN` and `Infinity`, and text that is put together by hand has raw tabs and bytes
/// that are not UTF-8.
pub(crate) fn to_json(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let (mut json, mut rest) = (String::new(), &*text);
    let (mut is_in_string, mut is_escaped) = (false, false);
    while let Some(letter) = rest.chars().next() {
        let constant = ["NaN", "Infinity", "-Infinity"].iter().find_map(|it| rest.strip_prefix(it));
        if let Some(after) = constant.filter(|_| !is_in_string) {
            json += "null";
            rest = after;
            continue;
        }
        match letter {
            ..' ' if is_in_string => json += &format!("\\u{:04x}", letter as u32),
            _ => json.push(letter),
        }
        is_in_string ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        rest = &rest[letter.len_utf8()..];
    }
    json
}
