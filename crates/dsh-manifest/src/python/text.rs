//! A script's text.

/// To Python a lone CR ends a line too.
pub(super) fn text_of(script: &[u8]) -> String {
    encoding_rs::UTF_8.decode(script).0.replace("\r\n", "\n").replace('\r', "\n")
}
