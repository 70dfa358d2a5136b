//! A hash on which equal values agree, whatever the order of their keys or the form of a number.

use std::hash::{BuildHasher, Hash, Hasher};

use super::node::Node;

impl Node<'_> {
    pub fn fingerprint(self, hashers: &impl BuildHasher) -> u64 {
        let mut hasher = hashers.build_hasher();
        match self.first() {
            b'[' => {
                hasher.write_u8(b'[');
                for element in self.elements() {
                    hasher.write_u64(element.fingerprint(hashers));
                }
            }
            b'{' => {
                let member = |(key, value): (Self, Self)| {
                    hashers.hash_one((key.json(), value.fingerprint(hashers)))
                };
                (b'{', self.members().map(member).fold(0, u64::wrapping_add)).hash(&mut hasher);
            }
            b'-' | b'0'..=b'9' => hash_number(self.json(), &mut hasher),
            _ => self.json().hash(&mut hasher),
        }
        hasher.finish()
    }
}

/// A whole number counts by its digits, so that long ones stay apart.
fn hash_number(written: &str, hasher: &mut impl Hasher) {
    if !written.contains(['.', 'e', 'E']) && written != "-0" {
        return written.hash(hasher);
    }
    // Adding zero takes the sign off a zero.
    let number = written.parse::<f64>().unwrap_or_default() + 0.0;
    match number.fract() == 0.0 {
        true => format!("{number:.0}").hash(hasher),
        false => number.to_bits().hash(hasher),
    }
}
