//! What one pass over text can tell, before it is known to be JSON.

use memchr::memchr2;

use super::limits::MAX_DEPTH;

/// How the keys begin that `serde_json` keeps for its own use. It reads their strings as more JSON.
const RESERVED: &[u8] = b"$serde_json::private";
/// A number with no exponent and fewer digits than this is finite as an `f64`.
const FINITE_DIGITS: usize = 300;
/// About what a value takes in a tree, and how much more the smallest array or object does.
const VALUE_BYTES: usize = 96;
const CONTAINER_BYTES: usize = 288;

#[derive(Default)]
pub(super) struct Survey {
    /// Measured on the text, because the parser gives up at a depth of its own.
    pub depth: usize,
    /// Whether it has no padding, and spells no character by its number.
    pub is_compact: bool,
    /// This and `flaw` hold only of compact text.
    pub may_repeat_keys: bool,
    /// Why parsers would not agree on it.
    pub flaw: Option<&'static str>,
    values: usize,
    containers: usize,
    /// The hashes of the keys of the open objects, and where each object's begin.
    keys: Vec<u64>,
    objects: Vec<usize>,
}

/// What JSON would take as a tree.
#[derive(Clone, Copy, Default)]
pub struct Census {
    /// With the keys.
    pub values: usize,
    pub tree_bytes: usize,
}

impl Census {
    pub fn of(text: &[u8]) -> Self {
        let Survey { values, containers, .. } = Survey::of(text);
        Self {
            values,
            tree_bytes: text.len() + VALUE_BYTES * values + CONTAINER_BYTES * containers,
        }
    }
}

impl Survey {
    pub fn of(mut text: &[u8]) -> Self {
        let mut survey = Self { is_compact: true, ..Self::default() };
        let mut open = 0usize;
        while let Some((&byte, rest)) = text.split_first() {
            let whole = std::mem::replace(&mut text, rest);
            match byte {
                b'"' => text = survey.past_string(rest),
                b'0'..=b'9' => text = survey.past_number(whole),
                b'[' | b'{' => {
                    open += 1;
                    survey.depth = survey.depth.max(open);
                    survey.values += 1;
                    survey.containers += 1;
                    if byte == b'{' && survey.objects.len() < MAX_DEPTH {
                        survey.objects.push(survey.keys.len());
                    }
                }
                b']' | b'}' => {
                    open = open.saturating_sub(1);
                    if byte == b'}' {
                        survey.close_object();
                    }
                }
                b',' | b':' => survey.values += 1,
                b' ' | b'\t' | b'\n' | b'\r' => survey.is_compact = false,
                _ => {}
            }
        }
        survey.keys = Vec::new();
        survey
    }

    /// What follows the string whose opening quote has just been read.
    fn past_string<'a>(&mut self, text: &'a [u8]) -> &'a [u8] {
        let mut at = 0;
        while let Some(skipped) = text.get(at..).and_then(|rest| memchr2(b'"', b'\\', rest)) {
            at += skipped;
            if text[at] == b'"' {
                if text.get(at + 1) == Some(&b':') {
                    self.note_key(&text[..at]);
                }
                return &text[at + 1..];
            }
            self.is_compact &= !matches!(text.get(at + 1), Some(b'u' | b'/'));
            at += 2;
        }
        &[]
    }

    fn past_number<'a>(&mut self, text: &'a [u8]) -> &'a [u8] {
        let (mut length, mut has_exponent) = (1, false);
        while let Some(byte @ (b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-')) = text.get(length) {
            has_exponent |= matches!(byte, b'e' | b'E');
            length += 1;
        }
        let (number, rest) = text.split_at(length);
        if (has_exponent || length > FINITE_DIGITS)
            && serde_json::from_slice::<f64>(number).is_err()
        {
            self.flaw = Some("a number is out of range");
        }
        rest
    }

    fn note_key(&mut self, key: &[u8]) {
        if key.starts_with(RESERVED) {
            self.flaw = Some("keys that begin with `$serde_json::private` are reserved");
        }
        if self.objects.is_empty() {
            return;
        }
        // FNV-1a. A collision costs only a closer look.
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        self.keys.push(key.iter().fold(0xcbf2_9ce4_8422_2325, mix));
    }

    fn close_object(&mut self) {
        let Some(start) = self.objects.pop() else { return };
        let keys = &mut self.keys[start..];
        keys.sort_unstable();
        self.may_repeat_keys |= keys.windows(2).any(|pair| pair[0] == pair[1]);
        self.keys.truncate(start);
    }
}
