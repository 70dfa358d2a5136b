//! The ends of lines, however a file was saved.

/// To YAML, Python and pip, a lone CR ends a line too.
pub fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
