//! Tells a secret by its name.
//!
//! Secrets are often run together, as in `PGPASSWORD` and `apikey`. So a mark counts anywhere in a
//! name, unless it is known to mean something else there.

const MARKS: [&str; 4] = ["KEY", "SECRET", "TOKEN", "PASSWORD"];
/// Enough to keep a name with a harmless word in it secret, as in `KEYSTORE_PASS`.
const WEAK_MARKS: [&str; 6] = ["PASS", "PW", "PIN", "AUTH", "CRED", "PRIV"];
/// Words that only contain a mark. Each may also end in `S`.
const HARMLESS: &str = "KEYBOARD KEYMAP KEYBINDING KEYTIMEOUT KEYWORD KEYSPACE KEYSERVER KEYRING \
    KEYCLOAK KEYNOTE MONKEY DONKEY TURKEY HOCKEY JOCKEY WHISKEY TOKENIZER TOKENIZE TOKENIZATION \
    TIKTOKEN SECRETARY PASSWORDLESS";
/// Last words that say something about a secret, and do not hold it or lead to it.
const FACTS: &str = "DIR LIMIT BUDGET COUNT LENGTH SIZE TTL TIMEOUT EXPIRY ALGORITHM";

/// Whether a variable or a setting looks, by its name, as if it held a secret.
pub fn is_secret(name: &str) -> bool {
    if !has_any(&name.to_ascii_uppercase(), &MARKS) || is_git_option_name(name) {
        return false;
    }
    let mut words = words_of(name);
    let has = |word: &str| words.iter().any(|it| it == word);
    let counts_tokens = has("TOKENS") && (has("MAX") || has("MIN"));
    if words.last().is_some_and(|last| is_among(last, FACTS)) {
        return false;
    }
    words.retain(|word| {
        let is_harmless = is_among(word.strip_suffix('S').unwrap_or(word), HARMLESS);
        !(is_harmless || is_among(word, HARMLESS) || counts_tokens && word == "TOKENS")
    });
    // Joined, for a mark that a capital splits, as in `passWord`.
    has_any(&words.concat(), &MARKS) || words.iter().any(|word| has_any(word, &WEAK_MARKS))
}

/// git refuses to run unless each of `GIT_CONFIG_COUNT` of these is set.
fn is_git_option_name(name: &str) -> bool {
    name.strip_prefix("GIT_CONFIG_KEY_").is_some_and(|index| index.parse::<u32>().is_ok())
}

/// The words of `MAX_TOKENS` or `maxTokens`, in capitals.
fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut is_after_small) = (String::new(), false);
    for letter in name.chars() {
        if is_after_small && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter.to_ascii_uppercase() } else { ' ' });
        is_after_small = letter.is_ascii_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn has_any(text: &str, marks: &[&str]) -> bool {
    marks.iter().any(|mark| text.contains(mark))
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

#[cfg(test)]
mod tests {
    use super::is_secret;

    #[test]
    fn a_mark_counts_however_it_is_written() {
        let names = "KEY OPENAI_API_KEY apiKey apikey API_KEYS KEY2 PGPASSWORD passWord GH_TOKEN \
            npm_config__authToken AWS_ACCESS_KEY_ID SECRET_KEY_BASE TOKENS MAX_TOKEN KEYSTOREPASS \
            KEYCLOAK_CLIENT_SECRET KEYCLOAK_ADMIN_PASS KEYRING_PIN MONKEY_KEY MONKEYKEY DIR_TOKEN \
            SIGNING_KEY_FILE GIT_CONFIG_KEY_X MY_GIT_CONFIG_KEY_0 MAX_TOKENS_API_KEY 密钥_KEY";
        for name in names.split_whitespace() {
            assert!(is_secret(name), "{name}");
        }
    }

    #[test]
    fn a_mark_that_means_something_else_does_not() {
        let names = "PATH PWD GIT_CONFIG_KEY_0 GIT_CONFIG_KEY_12 KEYBOARD_LAYOUT KEYTIMEOUT \
            TOKENIZERS_PARALLELISM TIKTOKEN_CACHE_DIR PYTHON_KEYRING_BACKEND MONKEY keywords \
            MAX_TOKENS maxOutputTokens TOKEN_LIMIT PASSWORD_STORE_DIR KEYCLOAK_URL PASSWORDLESS";
        for name in names.split_whitespace() {
            assert!(!is_secret(name), "{name}");
        }
    }
}
