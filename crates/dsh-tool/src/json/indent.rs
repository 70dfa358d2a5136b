//! Lays JSON out for people.

use super::node::length_of_string;

/// Gives `put` the indented form of compact JSON, piece by piece, since that can be a hundred times
/// as long. It stops at the first error.
pub fn indent<E>(mut json: &str, mut put: impl FnMut(&str) -> Result<(), E>) -> Result<(), E> {
    let mut margin = String::from("\n");
    while !json.is_empty() {
        let length = match json.as_bytes() {
            [b'[', b']', ..] | [b'{', b'}', ..] => 2,
            [b'"', ..] => length_of_string(json.as_bytes()),
            [b'[' | b'{' | b']' | b'}' | b',' | b':', ..] => 1,
            _ => json.find([',', ']', '}']).unwrap_or(json.len()),
        };
        let token;
        (token, json) = json.split_at(length);
        if let "]" | "}" = token {
            margin.truncate(margin.len() - 2);
            put(&margin)?;
        }
        put(token)?;
        match token {
            "[" | "{" => {
                margin += "  ";
                put(&margin)?;
            }
            "," => put(&margin)?,
            ":" => put(" ")?,
            _ => {}
        }
    }
    Ok(())
}
