//! Secrets that show by where they stand in a text.

use dsh_tool::is_secret;

/// A login with no password is a token if it is this long, and else a user's name.
const TOKEN_LENGTH: usize = 20;

/// Whether the text has a URL with a password or a token for its login, or gives a value to a secret
/// name, as a query or a connection string may.
pub fn has_credentials(text: &str) -> bool {
    let authorities =
        text.split("://").skip(1).filter_map(|rest| rest.split(['/', ' ', '"']).next());
    let mut logins = authorities.filter_map(|authority| authority.rsplit_once('@'));
    let mut pairs = text.split(['?', '&', ';', ' ', '"', '/']).filter_map(|it| it.split_once('='));
    logins.any(|(login, _)| login.contains(':') || login.len() >= TOKEN_LENGTH)
        || pairs.any(|(name, _)| is_secret(name))
}
