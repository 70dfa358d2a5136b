//! Paths as a project's files have them, so that they hold in any clone.

use std::path::Path;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::PluginName;
use dsh_os::expand_tilde;
use serde_json::Value;

use crate::home::{bundled_plugin, bundled_plugins};

/// Stands for the project's folder in any text.
const PROJECT: &str = "$PROJECT";
const BUNDLED: &str = "bundled:";
const GIT: &str = "git+";

pub(crate) fn without_git(source: &str) -> &str {
    source.strip_prefix(GIT).unwrap_or(source)
}

pub(crate) fn portable_source(source: &str, project: &Path) -> String {
    let place = without_git(source);
    let scheme = &source[..source.len() - place.len()];
    let below = |folder: &Path| Path::new(place).strip_prefix(folder).ok();
    match (bundled_plugins().and_then(|folder| below(&folder)), below(project)) {
        (Some(name), _) => format!("{BUNDLED}{}", name.display()),
        (_, Some(rest)) if rest.starts_with("..") => format!("{scheme}{}", rest.display()),
        (_, Some(rest)) => format!("{scheme}./{}", rest.display()),
        (None, None) => source.to_owned(),
    }
}

/// Whatever names no scheme or host is a path, so that a slip never becomes a registry's package.
pub(crate) fn located_source(source: &str, project: &Path) -> Result<String> {
    if let Some(name) = source.strip_prefix(BUNDLED) {
        let name: PluginName = name.parse().map_err(Diagnostic::new)?;
        let folder = bundled_plugin(&name).ok_or_else(|| {
            Diagnostic::new(format!("this dsh has no bundled plugin {name}"))
                .hint("install dsh from a release archive, which has them")
        })?;
        return Ok(folder.to_string_lossy().into_owned());
    }
    let place = without_git(source);
    if place.split(['/', '#']).next().is_some_and(|start| start.contains(':')) {
        return Ok(source.to_owned());
    }
    let path = expand_tilde(place.as_ref()).unwrap_or_else(|| project.join(place));
    let path = path.components().collect::<std::path::PathBuf>();
    Ok(format!("{}{}", &source[..source.len() - place.len()], path.display()))
}

pub(crate) fn expanded(text: &str, project: &str) -> String {
    replaced(text, PROJECT, project, |_| true)
}

/// Whether some text would not come back as it is.
pub(crate) fn has_placeholder(value: &Value) -> bool {
    match value {
        Value::String(text) => expanded(text, "") != *text,
        Value::Array(items) => items.iter().any(has_placeholder),
        Value::Object(fields) => fields.values().any(has_placeholder),
        _ => false,
    }
}

/// Puts the placeholder in every text that names the folder, or something in it.
pub(crate) fn contract(value: &mut Value, project: &str) {
    let starts_path = |before: &str| {
        before.is_empty()
            || before.ends_with([' ', '=', ':', '+', ',', '\'', '"'])
            || before.ends_with("file://")
    };
    match value {
        Value::String(text) => *text = replaced(text, project, PROJECT, starts_path),
        Value::Array(items) => items.iter_mut().for_each(|item| contract(item, project)),
        Value::Object(fields) => fields.values_mut().for_each(|field| contract(field, project)),
        _ => {}
    }
}

/// Replaces `word` wherever a name ends with it, and `may_follow` holds for what is before it.
fn replaced(text: &str, word: &str, with: &str, may_follow: fn(&str) -> bool) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (at, _) in text.match_indices(word) {
        let (before, after) = (&text[..at], &text[at + word.len()..]);
        if may_follow(before)
            && (after.is_empty() || after.starts_with(['/', '#', ':', ',', ' ', '\'', '"']))
        {
            result += &text[done..at];
            result += with;
            done = at + word.len();
        }
    }
    result + &text[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contracted(text: &str) -> String {
        let mut value = text.into();
        contract(&mut value, "/app");
        value.as_str().unwrap().to_owned()
    }

    #[test]
    fn only_the_folder_itself_is_contracted() {
        assert_eq!(contracted("--db=/app/a:/app"), "--db=$PROJECT/a:$PROJECT");
        assert_eq!(contracted("cd '/app' && ls /app -l"), "cd '$PROJECT' && ls $PROJECT -l");
        for other in ["/apple", "/app.old/a", "/srv/app", "https://app/a", "$PROJECT_ID"] {
            assert_eq!((&*contracted(other), &*expanded(other, "/app")), (other, other));
        }
    }

    #[test]
    fn any_text_comes_back_as_it_was() {
        let mut random = fastrand::Rng::with_seed(1);
        let pieces = ["/app", "/", "a", " ", "=", ":", "#", "$", "file://", "字"];
        for _ in 0..3000 {
            let text: String =
                (0..random.usize(..8)).filter_map(|_| random.choice(pieces)).collect();
            assert_eq!(expanded(&contracted(&text), "/app"), text);
        }
    }

    #[test]
    fn a_source_in_the_project_moves_with_it() {
        for (here, written, there) in [
            ("/a/tools/x", "./tools/x", "/b/tools/x"),
            ("/a", "./", "/b"),
            ("/a/x.tgz#sha256=1", "./x.tgz#sha256=1", "/b/x.tgz#sha256=1"),
            ("git+/a/repo#semver:^1", "git+./repo#semver:^1", "git+/b/repo#semver:^1"),
            ("/ab/x", "/ab/x", "/ab/x"),
            ("git+git@host:a/b", "git+git@host:a/b", "git+git@host:a/b"),
            ("npm:@a/b@1", "npm:@a/b@1", "npm:@a/b@1"),
        ] {
            assert_eq!(portable_source(here, "/a".as_ref()), written);
            assert_eq!(located_source(written, "/b".as_ref()).unwrap(), there);
        }
        assert_eq!(located_source("files", "/b".as_ref()).unwrap(), "/b/files");
    }
}
