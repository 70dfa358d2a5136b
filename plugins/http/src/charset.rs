//! The encoding that a response names for itself.

use encoding_rs::Encoding;
use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::elements::attribute;

pub fn of_content_type(content_type: &str) -> Option<&'static Encoding> {
    parameter(&content_type.to_ascii_lowercase(), "charset")
}

pub fn of_xml(start: &str) -> Option<&'static Encoding> {
    parameter(start.strip_prefix("<?xml")?.split_once("?>")?.0, "encoding")
}

pub fn of_html(page: &[u8]) -> Option<&'static Encoding> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(page, emitter).find_map(|Ok(token)| match token {
        Token::StartTag(tag) if tag.name.as_slice() == b"meta" => {
            match attribute(&tag, "charset") {
                Some(label) => Encoding::for_label_no_replacement(label.as_bytes()),
                None => attribute(&tag, "http-equiv")
                    .filter(|header| header.eq_ignore_ascii_case("content-type"))
                    .and_then(|_| of_content_type(&attribute(&tag, "content")?)),
            }
        }
        _ => None,
    })
}

fn parameter(text: &str, name: &str) -> Option<&'static Encoding> {
    let value = text.split_once(name)?.1.trim_start_matches(['=', '"', '\'', ' ']);
    let label = value.split(['"', '\'', ' ', ';']).next()?;
    Encoding::for_label_no_replacement(label.as_bytes())
}
