//! Leaves one of each key, so that what is checked is all that any parser can read.

use super::node::Node;

/// As in JavaScript and Python, a repeated key has its first place and its last value.
pub(super) fn without_repeats(node: Node<'_>) -> String {
    let mut text = String::new();
    write(node, &mut text);
    text
}

fn write(node: Node<'_>, text: &mut String) {
    let closing = match node.first() {
        b'[' => {
            text.push('[');
            for element in node.elements() {
                write(element, text);
                text.push(',');
            }
            ']'
        }
        b'{' => {
            text.push('{');
            for (_, last) in distinct_keys(node) {
                let key = node.at(last as usize).json();
                text.push_str(key);
                text.push(':');
                write(node.at(last as usize + key.len() + 1), text);
                text.push(',');
            }
            '}'
        }
        _ => return text.push_str(node.json()),
    };
    if text.ends_with(',') {
        text.pop();
    }
    text.push(closing);
}

/// Where each key stands first and last. These are offsets, since there may be millions.
fn distinct_keys(object: Node<'_>) -> Vec<(u32, u32)> {
    let key_at = |offset: u32| object.at(offset as usize).json();
    let offsets = object.members().map(|(key, _)| key.start_in(object) as u32);
    let mut keys: Vec<_> = offsets.map(|offset| (offset, offset)).collect();
    keys.sort_unstable_by_key(|&(first, _)| (key_at(first), first));
    keys.dedup_by(|later, earlier| {
        let is_same = key_at(later.0) == key_at(earlier.0);
        if is_same {
            earlier.1 = later.1;
        }
        is_same
    });
    keys.sort_unstable();
    keys
}
