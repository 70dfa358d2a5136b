//! Reads a `.gz` file as `gzip` does.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

/// The content of each member in turn. Zeros may follow one: a `tar` that writes to a pipe pads its
/// output to whole blocks.
pub(crate) struct Gzip<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Gzip<R> {
    pub fn new(file: R) -> Self {
        Self(Some(GzDecoder::new(file)))
    }
}

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let has_more = skip_zeros(member.get_mut())?;
            let ended = self.0.take().filter(|_| has_more);
            self.0 = ended.map(|member| GzDecoder::new(member.into_inner()));
        }
        Ok(0)
    }
}

/// Returns whether anything follows them.
fn skip_zeros(file: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let rest = file.fill_buf()?;
        match rest.iter().take_while(|byte| **byte == 0).count() {
            0 => return Ok(!rest.is_empty()),
            zeros => file.consume(zeros),
        }
    }
}
