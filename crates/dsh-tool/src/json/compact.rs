//! Takes the padding out of JSON, and gives each string the spelling that `serde_json` writes.

use memchr::memchr2;

const LONE_SURROGATE: &str = "a string has half of a surrogate pair";

/// `text` is JSON. It only ever shrinks, so it is rewritten where it lies.
pub(super) fn compact(text: &mut Vec<u8>) -> Result<(), &'static str> {
    let mut cursor = Cursor { text, read: 0, written: 0 };
    while let Some(&byte) = cursor.text.get(cursor.read) {
        match byte {
            b' ' | b'\t' | b'\n' | b'\r' => cursor.read += 1,
            b'"' => cursor.string()?,
            _ => cursor.keep(1),
        }
    }
    let length = cursor.written;
    text.truncate(length);
    Ok(())
}

struct Cursor<'a> {
    text: &'a mut [u8],
    read: usize,
    written: usize,
}

impl Cursor<'_> {
    fn keep(&mut self, count: usize) {
        self.text.copy_within(self.read..self.read + count, self.written);
        self.read += count;
        self.written += count;
    }

    fn string(&mut self) -> Result<(), &'static str> {
        self.keep(1);
        loop {
            self.keep(memchr2(b'"', b'\\', &self.text[self.read..]).expect("the string ends"));
            match self.text[self.read..] {
                [b'\\', b'u', ..] => self.respell()?,
                [b'\\', b'/', ..] => self.read += 1,
                [b'\\', ..] => self.keep(2),
                _ => break,
            }
        }
        self.keep(1);
        Ok(())
    }

    /// Replaces one `\uXXXX`, or a pair of them.
    fn respell(&mut self) -> Result<(), &'static str> {
        let units = self.text[self.read..].chunks_exact(6).map_while(|escape| {
            u16::from_str_radix(str::from_utf8(escape.strip_prefix(b"\\u")?).ok()?, 16).ok()
        });
        let letter = char::decode_utf16(units).next().and_then(Result::ok).ok_or(LONE_SURROGATE)?;
        self.read += 6 * letter.len_utf16();

        let mut quoted = std::io::Cursor::new([0; 8]);
        serde_json::to_writer(&mut quoted, &letter).expect("one character fits");
        let spelling = &quoted.get_ref()[1..quoted.position() as usize - 1];
        self.text[self.written..][..spelling.len()].copy_from_slice(spelling);
        self.written += spelling.len();
        Ok(())
    }
}
