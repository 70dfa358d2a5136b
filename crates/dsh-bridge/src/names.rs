//! The name that a server's tool has in dsh.

use dsh_tool::ToolName;
use sha2::{Digest, Sha256};

/// The name that a tool should have, and the one that it gets if that is taken.
pub(crate) fn candidates(prefix: Option<&str>, name: &str) -> [String; 2] {
    let prefix = prefix.unwrap_or_default();
    let plain = normalise(&format!("{prefix}_{name}"));
    // It depends on nothing but the name, so that a rule about the tool keeps its meaning.
    let mark = hex::encode(&Sha256::digest(name)[..4]);
    if normalise(name).is_empty() {
        let marked = format!("{:.55}_{mark}", normalise(&format!("{prefix}_tool")));
        return [marked.clone(), marked];
    }
    let marked = format!("{plain:.55}_{mark}");
    [plain, marked]
}

/// Whether a name in dsh has lost some of this one's meaning, as with `查询天气`.
pub(crate) fn loses_letters(name: &str) -> bool {
    name.chars().any(|letter| !letter.is_ascii() && letter.is_alphanumeric())
}

/// `get-sum`, `getSum` and `Get.Sum` all become `get_sum`.
fn normalise(name: &str) -> String {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase()
            && spaced.ends_with(|last: char| last.is_ascii_lowercase() || last.is_ascii_digit())
        {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let words = spaced
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("_").to_ascii_lowercase();
    let needs_lead =
        name.starts_with(|first: char| first.is_ascii_digit()) || name == ToolName::RUN_CODE;
    format!("{:.64}", if needs_lead { format!("mcp_{name}") } else { name })
}
