//! How programs word a refusal.

/// As Python, Java, Node and Rust print the error. A service's own refusal is seldom worded so.
const DENIALS: [&str; 4] = ["] Permission denied", "(Permission denied)", "EACCES", "os error 13"];
/// As C, Go and the shell end a line with it.
const ENDINGS: [&str; 3] = [": Permission denied", ": permission denied", ": 权限不够"];
const NETWORK: [&str; 15] = [
    "denied",
    "eacces",
    "connect",
    "resolv",
    "fetch",
    "network",
    "enotfound",
    "eai_",
    "getaddrinfo",
    "name or service",
    "lookup",
    "socket",
    "listen",
    "reach",
    "request",
];
const PROCESSES: [&str; 6] = ["denied", "eacces", "spawn", "fork", "exec", "os error 13"];
const CHANGES: [&str; 5] = ["write", "writing", "create", "mkdir", "touch"];
/// These change the folder that a file is in.
const REMOVALS: [&str; 5] = ["remove", "unlink", "delete", "rename", "move"];
const ABSENCES: [&str; 9] = [
    "not set",
    "unset",
    "missing",
    "required",
    "must ",
    "undefined",
    "not defined",
    "empty",
    "keyerror",
];

/// A word, or several, that may be a path.
#[derive(Debug, PartialEq)]
pub(super) struct Mention<'a> {
    pub text: &'a str,
    /// Whether the line is about it, so that it counts even if there is no such file.
    pub is_subject: bool,
}

pub(super) fn is_denial(line: &str) -> bool {
    let sentence = line.trim_end_matches([' ', '\r', '.', ')', '"']);
    DENIALS.iter().any(|words| line.contains(words))
        || ENDINGS.iter().any(|it| sentence.ends_with(it))
}

/// A program that fails in silence could have failed of anything.
pub(super) fn may_be_of_network(text: &str) -> bool {
    text.trim().is_empty() || has_any(text, &NETWORK)
}

pub(super) fn may_be_of_processes(text: &str) -> bool {
    has_any(text, &PROCESSES)
}

pub(super) fn is_of_moving(text: &str) -> bool {
    has_any(text, &["exdev", "cross-device"])
}

pub(super) fn is_of_changing(line: &str) -> bool {
    has_word(line, &CHANGES) || is_of_removing(line)
}

pub(super) fn is_of_removing(line: &str) -> bool {
    has_word(line, &REMOVALS)
}

/// Whether it says that the variable is not there, and does not merely name it.
pub(super) fn misses_variable(text: &str, name: &str) -> bool {
    let has_name = |line: &&str| {
        line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').any(|word| word == name)
    };
    text.lines().filter(has_name).any(|line| has_any(line, &ABSENCES))
}

/// Whole words only, since a path may have any in it.
fn has_word(line: &str, words: &[&str]) -> bool {
    line.split_whitespace().any(|word| words.contains(&word.to_lowercase().trim_end_matches(':')))
}

fn has_any(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    words.iter().any(|word| text.contains(word))
}

/// The likeliest first: what is in quotes, then each part between colons and each word, from the end.
pub(super) fn mentions(line: &str) -> Vec<Mention<'_>> {
    let (mut mentions, is_change) = (Vec::new(), is_of_changing(line));
    for quotes in [&['\''][..], &['"'], &['`'], &['‘', '’']] {
        let quoted: Vec<_> = line.split(quotes).skip(1).step_by(2).collect();
        // Among several, one may be the name of a system call.
        let is_subject = |text: &str| quoted.len() == 1 || is_change || text.contains('/');
        mentions.extend(quoted.iter().map(|text| Mention { text, is_subject: is_subject(text) }));
    }
    for part in line.rsplit(": ") {
        let from_first_slash = part.find(" /").map(|start| &part[start..]);
        for text in from_first_slash.into_iter().chain(part.split(' ')).chain([part]) {
            let text = text.trim_matches([' ', ',', '(', ')']);
            let is_object = text.contains('/') || part.ends_with(&format!("create {text}"));
            if !text.contains(['\'', '"', '`', '‘']) {
                mentions.push(Mention { text, is_subject: is_of_changing(part) && is_object });
            }
        }
    }
    mentions.retain(|mention| !mention.text.is_empty() && !is_denial(mention.text));
    mentions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_names_its_file() {
        for line in [
            "cat: /my notes/a: Permission denied",
            "sh: 1: cannot create /my notes/a: Permission denied",
            "mkdir: cannot create directory ‘/my notes/a’: Permission denied",
            "PermissionError: [Errno 13] Permission denied: '/my notes/a'",
            "Error: EACCES: permission denied, open '/my notes/a'",
            "cannot read `/my notes/a`: Permission denied (os error 13)",
            "open /my notes/a: permission denied",
        ] {
            assert!(is_denial(line), "{line}");
            assert!(mentions(line).iter().any(|it| it.text == "/my notes/a"), "{line}");
        }
    }

    #[test]
    fn a_services_refusal_is_not_the_kernels() {
        for line in [
            "ERROR: permission denied for table 'users'",
            "git@a.test: Permission denied (publickey).",
        ] {
            assert!(!is_denial(line), "{line}");
        }
    }
}
