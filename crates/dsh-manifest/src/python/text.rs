//! A script's text.

use crate::lines::with_lf;

pub(super) fn text_of(script: &[u8]) -> String {
    with_lf(&encoding_rs::UTF_8.decode(script).0)
}
