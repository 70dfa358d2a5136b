//! The `# /// script` comment of PEP 723.

use std::path::Path;

use dsh_diagnostic::{Diagnostic, IoContext, Result};

use super::text::text_of;
use crate::toml::Toml;

const OPENING: &str = "# /// script";
const CLOSING: &str = "# ///";

/// The script's block, if it has one. Its lines have the numbers that they have in the script.
pub fn script_block(script: &Path) -> Result<Option<Toml>> {
    // Opening a pipe would wait for a writer.
    if !script.is_file() {
        return Ok(None);
    }
    let bytes = std::fs::read(script).cannot("read", script)?;
    let text = block_in(&text_of(&bytes)).map_err(|(line, problem)| {
        let hint = format!("write one block, with `#` before each line and `{CLOSING}` after them");
        Diagnostic::new(problem).at_line(script, line).hint(hint)
    })?;
    Ok(text.map(|text| Toml { path: script.to_owned(), text }))
}

fn block_in(script: &str) -> Result<Option<String>, (usize, &'static str)> {
    let lines = Vec::from_iter(script.lines().map(str::trim_end));
    let Some(start) = lines.iter().position(|line| *line == OPENING) else { return Ok(None) };
    let body = &lines[start + 1..];
    let comments =
        body.iter().take_while(|line| line.starts_with('#') && **line != OPENING).count();
    let Some(end) = body[..comments].iter().rposition(|line| *line == CLOSING) else {
        return Err((start + 1, "this `# /// script` block is never closed"));
    };
    if let Some(second) = body.iter().position(|line| *line == OPENING) {
        return Err((start + second + 2, "this is a second `# /// script` block"));
    }
    let toml = body[..end].iter().flat_map(|line| [&line[1..], "\n"]);
    Ok(Some("\n".repeat(start + 1) + &String::from_iter(toml)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_block_keeps_its_line_numbers_however_it_is_saved() {
        let script = "\u{feff}# /// script \n# a = 1\n#\n#b = 2\n# ///\n# more\n";
        for ending in ["\n", "\r\n", "\r"] {
            let text = text_of(script.replace('\n', ending).as_bytes());
            assert_eq!(block_in(&text), Ok(Some("\n a = 1\n\nb = 2\n".into())));
        }
        assert_eq!(block_in("import os\n# /// other\n# ///\n"), Ok(None));
    }

    #[test]
    fn an_open_or_a_second_block_is_refused_at_its_line() {
        assert_eq!(block_in("\n# /// script\n# a = 1\nimport os\n# ///").unwrap_err().0, 2);
        assert_eq!(block_in("# /// script\n# ///\n\n# /// script\n# ///").unwrap_err().0, 4);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(723), ..ProptestConfig::default() })]

        #[test]
        fn each_line_of_a_block_is_that_line_of_its_script(
            lines in prop::collection::vec("# /// script|# ///|#[ a=问]{0,4}|[a问]{0,2}", 0..12),
        ) {
            if let Ok(Some(block)) = block_in(&lines.join("\n")) {
                for (own, theirs) in block.lines().zip(&lines).filter(|(own, _)| !own.is_empty()) {
                    prop_assert_eq!(format!("#{own}"), theirs.trim_end());
                }
            }
        }
    }
}
