//! Credentials among the options that git takes from variables, whose names tell nothing.

use std::env;
use std::ffi::OsString;

/// How a worker's variables must differ from the host's: `None` withholds one. git refuses to run if
/// one of its numbered options is missing, so such an option gives way to one that does nothing.
pub(super) fn without_credentials(granted: &[String]) -> Vec<(OsString, Option<OsString>)> {
    let read = |name: &str| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
    let is_granted = |name: &str| granted.iter().any(|it| it == name);
    let mut changes = Vec::new();
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if let Some(index) = name.strip_prefix("GIT_CONFIG_KEY_") {
            let value = format!("GIT_CONFIG_VALUE_{index}");
            let option = format!("{}={}", read(&name), read(&value));
            if has_credential(&option) && !is_granted(&name) && !is_granted(&value) {
                changes.push((name.into(), Some("dsh.withheld".into())));
                changes.push((value.into(), Some("true".into())));
            }
        } else if name == "GIT_CONFIG_PARAMETERS"
            && has_credential(&read(&name).replace('\'', ""))
            && !is_granted(&name)
        {
            changes.push((name.into(), None));
        }
    }
    changes
}

/// `option` is `KEY=VALUE`, and either half may hold a URL.
fn has_credential(option: &str) -> bool {
    let option = option.to_ascii_lowercase();
    let marks = ["extraheader=", "token=", "password=", "pass=", "secret=", "apikey="];
    let has_login = |(at, _): (usize, &str)| {
        let authority = option[at + "://".len()..].split(['/', ' ']).next().unwrap_or_default();
        authority.contains('@') && !option[..at].ends_with("ssh")
    };
    marks.iter().any(|mark| option.contains(mark)) || option.match_indices("://").any(has_login)
}
