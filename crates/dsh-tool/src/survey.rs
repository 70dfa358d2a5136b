//! What one pass over JSON text can tell, before it is parsed.

/// Any integer of this many digits fits an `i64`.
const SAFE_DIGITS: usize = 18;
/// How the keys begin that the parser keeps for its own use.
const RESERVED: &[u8] = b"$serde_json";

pub(crate) struct Survey {
    /// Measured on the text, because the parser gives up at a depth of its own.
    pub depth: usize,
    /// Whether, if it is JSON at all, it can be passed on as it is: it is on one line with no
    /// padding, it spells no character by its number, and every parser reads its numbers alike.
    pub is_plain: bool,
}

impl Survey {
    pub fn of(mut text: &[u8]) -> Self {
        let mut survey = Self { depth: 0, is_plain: true };
        let (mut open, mut digits) = (0usize, 0);
        while let Some((&byte, rest)) = text.split_first() {
            text = rest;
            match byte {
                b'"' => text = survey.past_string(text),
                b'[' | b'{' => {
                    open += 1;
                    survey.depth = survey.depth.max(open);
                }
                b']' | b'}' => open = open.saturating_sub(1),
                b' ' | b'\t' | b'\n' | b'\r' => survey.is_plain = false,
                b'e' | b'E' if digits > 0 => survey.is_plain = false,
                b'0'..=b'9' if digits == SAFE_DIGITS => survey.is_plain = false,
                _ => {}
            }
            digits = if byte.is_ascii_digit() { digits + 1 } else { 0 };
        }
        survey
    }

    /// What follows the string whose opening quote has just been read.
    fn past_string<'a>(&mut self, mut text: &'a [u8]) -> &'a [u8] {
        self.is_plain &= !text.starts_with(RESERVED);
        while let Some(at) = memchr::memchr2(b'"', b'\\', text) {
            if text[at] == b'"' {
                return &text[at + 1..];
            }
            self.is_plain &= !matches!(text.get(at + 1), Some(b'u' | b'/'));
            text = text.get(at + 2..).unwrap_or_default();
        }
        &[]
    }
}
