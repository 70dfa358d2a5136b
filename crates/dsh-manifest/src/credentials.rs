//! Secrets that show by where they stand in a URL.

use dsh_tool::is_secret;

/// A login with no password is a token if it is this long, and else a user's name.
const TOKEN_LENGTH: usize = 20;

/// Whether the text has a URL with a password or a token in it.
pub fn has_credentials(text: &str) -> bool {
    text.split("://").skip(1).any(|rest| {
        let url = rest.split([' ', '"']).next().unwrap_or_default();
        let login = url.split('/').next().and_then(|authority| authority.rsplit_once('@'));
        let mut parameters = url.split(['?', '&']).skip(1).filter_map(|pair| pair.split_once('='));
        login.is_some_and(|(login, _)| login.contains(':') || login.len() >= TOKEN_LENGTH)
            || parameters.any(|(name, _)| is_secret(name))
    })
}
