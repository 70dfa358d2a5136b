//! What a server asks for in `WWW-Authenticate` (RFC 9110, 11.6.1).

use serde::{Deserialize, Serialize};

const MAX_SCOPES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Challenge {
    pub resource_metadata: Option<String>,
    pub scopes: Vec<String>,
    /// The token is good, but not for this request.
    #[serde(skip)]
    pub lacks_scope: bool,
}

impl Challenge {
    /// The `Bearer` one among a header's challenges.
    pub fn parse(header: &str) -> Option<Self> {
        let (mut found, mut rest) = (None::<Self>, header);
        while !rest.is_empty() {
            let end = rest.find([' ', '\t', ',', '=']).unwrap_or(rest.len());
            let (name, after) = (rest[..end].to_ascii_lowercase(), rest[end..].trim_start());
            rest = match after.strip_prefix('=') {
                Some(after) => {
                    let (value, after) = value_of(after.trim_start());
                    if let Some(challenge) = &mut found {
                        challenge.set(&name, value);
                    }
                    after
                }
                None if found.is_some() && !name.is_empty() => break,
                None => {
                    found = found.or((name == "bearer").then(Self::default));
                    after
                }
            };
            rest = rest.trim_start_matches([' ', '\t', ',']);
        }
        found
    }

    fn set(&mut self, name: &str, value: String) {
        match name {
            "resource_metadata" => self.resource_metadata = Some(value),
            "scope" => add_scopes(&mut self.scopes, [value]),
            "error" => self.lacks_scope = value == "insufficient_scope",
            _ => {}
        }
    }
}

/// A parameter's value, and what follows it.
fn value_of(text: &str) -> (String, &str) {
    let Some(quoted) = text.strip_prefix('"') else {
        let (value, rest) = text.split_at(text.find([',', ' ']).unwrap_or(text.len()));
        return (value.into(), rest);
    };
    let (mut value, mut chars) = (String::new(), quoted.chars());
    while let Some(c) = chars.next().filter(|c| *c != '"') {
        value.extend(if c == '\\' { chars.next() } else { Some(c) });
    }
    (value, chars.as_str())
}

/// Each of `more` may be several, with spaces between them.
pub(crate) fn add_scopes(scopes: &mut Vec<String>, more: impl IntoIterator<Item: AsRef<str>>) {
    for text in more {
        for scope in text.as_ref().split_whitespace() {
            if scopes.len() < MAX_SCOPES && !scopes.iter().any(|known| known == scope) {
                scopes.push(scope.into());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Challenge;

    #[test]
    fn only_the_bearer_challenge_counts() {
        let header = r#"Basic realm="a, Bearer scope=\"no\"", Negotiate YQ==, bearer ERROR = insufficient_scope,
            scope="read  write read", DPoP scope="other""#;
        let challenge = Challenge::parse(&header.replace('\n', "")).unwrap();
        assert!(challenge.lacks_scope && challenge.scopes == ["read", "write"], "{challenge:?}");
        assert_eq!(Challenge::parse("Bearer"), Some(Challenge::default()));
        assert_eq!(Challenge::parse(r#"Basic realm="Bearer""#), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_quoted_value_comes_back_whatever_follows(value in "[a\\\\\" ,=é]{0,12}", junk in "[a\\\\\" ,=\n\u{a0}]{0,12}") {
            let quoted = value.replace('\\', "\\\\").replace('"', "\\\"");
            let header = format!("Bearer realm=x, resource_metadata=\"{quoted}\", {junk}");
            prop_assert_eq!(Challenge::parse(&header).unwrap().resource_metadata, Some(value));
            prop_assert_eq!(Challenge::parse(&junk), None);
        }
    }
}
