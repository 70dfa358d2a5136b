//! Secrets that show by where they stand in a text.

use std::ops::Range;
use std::sync::LazyLock;

use dsh_tool::is_secret;
use regex::Regex;

/// What is shown in place of a secret.
pub const HIDDEN: &str = "********";

/// Endings of names that [`is_secret`] does not know, since no variable has them.
const HEADERS: [&str; 3] = ["authorization", "cookie", "passphrase"];

/// A name that is given a value, an option, a URL's login, or a token that shows by itself. A login
/// with no password is a token if it is long, and else a user's name.
static SIGN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
        ://(?<login>[^/\ \n"@]*:[^/\ \n"]*|[^/\ \n"@]{20,})@
      | (?<token>dsh_[0-9a-f]{48})
      | (?<name>(?-u:[\w.-])+)(?:["']?\ *=\ *|["']?:\ +|["']:)
      | --(?<option>(?-u:[\w-])+)\ +
      | (?-u:\b)[Bb]earer\ +"#;
    Regex::new(pattern).expect("a constant pattern")
});
/// What follows one of the last three.
static VALUE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"^(?:(?:[Bb]earer|[Bb]asic|token) +)?(?:"[^"]*"|'[^']*'|[^ \t\r\n&;"']+)"#;
    Regex::new(pattern).expect("a constant pattern")
});

/// Whether a member or a header of that name holds a secret.
pub fn names_secret(name: &str) -> bool {
    is_secret(name) || HEADERS.iter().any(|header| name.to_ascii_lowercase().ends_with(header))
}

pub fn has_credentials(text: &str) -> bool {
    next_credential(text, 0).is_some()
}

pub fn without_credentials(text: &str) -> String {
    let (mut kept, mut done) = (String::new(), 0);
    while let Some(secret) = next_credential(text, done) {
        kept += &text[done..secret.start];
        kept += HIDDEN;
        done = secret.end;
    }
    kept + &text[done..]
}

fn next_credential(text: &str, mut from: usize) -> Option<Range<usize>> {
    loop {
        let sign = SIGN.captures_at(text, from)?;
        if let Some(secret) = sign.name("login").or(sign.name("token")) {
            return Some(secret.range());
        }
        from = sign.get_match().end();
        let name = sign.name("name").or(sign.name("option"));
        if name.is_none_or(|name| names_secret(name.as_str()))
            && let Some(value) = VALUE.find(&text[from..])
        {
            return Some(from..from + value.end());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_goes_and_what_is_around_it_stays() {
        for text in [
            "pg://~:~@db/x",
            "https://~~~~~~~~~~~~~~~~~~~~@host/a.git",
            "https://a.test/?api_key=~&q=1",
            "A=1;API_KEY=~;B=2",
            "PASSWORD=\"~ ~\" run",
            "API_KEY = ~ a",
            "curl -H 'authorization: bearer ~' -H 'X-Api-Key: ~' a",
            "Proxy-Authorization: Basic ~\nAccept: a",
            r#"{"user":"a","password":"~ ~","n":1}"#,
            "mysql --user me --password ~ db",
            "用 Bearer ~ 登录",
        ] {
            let (kept, end) = (without_credentials(text), text.rsplit(['~', '"']).next().unwrap());
            assert!(
                !kept.contains('~') && kept.starts_with(&text[..3]) && kept.ends_with(end),
                "{kept}"
            );
        }
        assert_eq!(without_credentials(&format!("my dsh_{}.", "a".repeat(48))), "my ********.");
        for text in [
            "git+ssh://git@host:22/a",
            "npm:@a/token-counter@1",
            "http://a.test:80/b@c",
            "a=1 --b c",
        ] {
            assert!(!has_credentials(text), "{text}");
        }
    }

    #[test]
    fn any_text_is_left_with_what_it_had_before_its_first_secret() {
        let mut random = fastrand::Rng::with_seed(1);
        let pieces = ["key", "=", ":", " ", "\"", "'", "://", "@", "--", "Bearer", "字", "a"];
        for _ in 0..3000 {
            let text: String =
                (0..random.usize(..9)).filter_map(|_| random.choice(pieces)).collect();
            let kept = without_credentials(&text);
            assert!(text.starts_with(kept.split(HIDDEN).next().unwrap()), "{text}");
            assert_eq!(kept != text, has_credentials(&text), "{text}");
        }
    }
}
