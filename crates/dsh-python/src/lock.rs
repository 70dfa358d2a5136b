//! A lock file of uv's, Poetry's, PDM's or PEP 751's, as constraints that any installer takes.

use std::collections::HashSet;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Toml;
use serde::Deserialize;
use serde_json::Value;

use crate::requirement::name_of;

/// The only one that can stand without a project.
pub(crate) const STANDARD: &str = "pylock.toml";
pub(crate) const FILES: [&str; 4] = ["uv.lock", STANDARD, "poetry.lock", "pdm.lock"];

#[derive(Deserialize)]
struct Lock {
    #[serde(default, alias = "packages")]
    package: Vec<Package>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Package {
    name: String,
    version: Option<String>,
    /// Where a package is locked at several versions, these tell which holds.
    #[serde(default, alias = "marker", alias = "markers")]
    resolution_markers: Value,
    #[serde(default)]
    source: Value,
    #[serde(default)]
    vcs: Value,
}

/// Gives the constraints, and moves each of `lines` that names a repository to its locked commit.
/// Fails if the lock lacks one of them.
pub(crate) fn apply(lock: &Toml, lines: &mut [String]) -> Result<Vec<String>> {
    let packages = lock.parse::<Lock>()?.package;
    let (mut locked, mut repeated) = (HashSet::new(), HashSet::new());
    for name in packages.iter().filter_map(|it| name_of(&it.name)) {
        if let Some(name) = locked.replace(name) {
            repeated.insert(name);
        }
    }
    // A lock leaves out one whose marker can never hold.
    let mut certain = lines.iter().filter(|it| !it.contains(';')).filter_map(|it| name_of(it));
    if let Some(name) = certain.find(|it| !locked.contains(it)) {
        let refusal = Diagnostic::new(format!("the lock file is out of date: it lacks {name}"));
        return Err(refusal
            .in_file(&lock.path)
            .hint("lock the dependencies again, as with `uv lock`"));
    }
    for line in lines {
        let package = packages.iter().find(|it| name_of(&it.name) == name_of(line));
        if let Some(pinned) = package.and_then(|it| at_commit(line, it.commit()?)) {
            *line = pinned;
        }
    }
    let constraint = |package: &Package| {
        let name = name_of(&package.name)?;
        let mut line = format!("{name}=={}", package.version.as_ref()?);
        if let Some(marker) = package.marker().filter(|_| repeated.contains(&name)) {
            line += &format!(" ; {marker}");
        }
        Some(line.replace(['\n', '\r'], " "))
    };
    Ok(packages.iter().filter_map(constraint).collect())
}

fn at_commit(line: &str, commit: &str) -> Option<String> {
    let host = line.find("git+").and_then(|url| Some(url + line[url..].find("://")? + 3))?;
    let path = host + line[host..].find('/')?;
    let end = line[path..].find(['#', ' ', ';']).map_or(line.len(), |at| path + at);
    let branch = line[path..end].find('@').map_or(end, |at| path + at);
    Some(format!("{}@{commit}{}", &line[..branch], &line[end..]))
}

impl Package {
    fn commit(&self) -> Option<&str> {
        let of_uv = self.source["git"].as_str().and_then(|url| url.rsplit('#').next());
        let commit = of_uv.or(self.source["resolved_reference"].as_str());
        commit.or(self.vcs["commit-id"].as_str()).filter(|it| hex::decode(it).is_ok())
    }

    fn marker(&self) -> Option<String> {
        match &self.resolution_markers {
            Value::Array(all) => {
                let each = all.iter().filter_map(Value::as_str).map(|it| format!("({it})"));
                Some(Vec::from_iter(each).join(" or ")).filter(|it| !it.is_empty())
            }
            // Poetry may have one for each group.
            one => one.as_str().or(one["main"].as_str()).map(str::to_owned),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(text: &str, lines: &[&str]) -> Result<Vec<String>> {
        let mut lines = Vec::from_iter(lines.iter().map(ToString::to_string));
        let pins = apply(&Toml { path: "a.lock".into(), text: text.into() }, &mut lines)?;
        Ok(pins.into_iter().chain(lines.into_iter().filter(|line| line.contains('@'))).collect())
    }

    #[test]
    fn each_tools_lock_gives_its_versions_with_markers_where_they_fork() {
        let uv = "package = [{name = 'a', version = '1', resolution-markers = ['x < 1', 'y']}, \
            {name = 'a', version = '2', resolution-markers = ['x >= 1']}, {name = 'own'}, \
            {name = 'g', version = '1', source = {git = 'https://h/g?branch=b#c0ffee'}}]";
        let pins = [
            "a==1 ; (x < 1) or (y)",
            "a==2 ; (x >= 1)",
            "g==1",
            "g @ git+ssh://git@h/g@c0ffee#x ; y",
        ];
        assert_eq!(of(uv, &["A>=1", "g @ git+ssh://git@h/g@fix/b#x ; y"]).unwrap(), pins);
        let standard = "[[packages]]\nname = 'B_c'\nversion = '3'\nmarker = '\"x\" in extras'";
        assert_eq!(
            of(standard, &["b.c", "-f wheels", "old; python_version < '3'"]).unwrap(),
            ["b-c==3"]
        );
        let poetry = "package = [{name = 'a', version = '1', markers = {main = 'x'}}, \
            {name = 'a', version = '2', markers = 'y'}]";
        assert_eq!(of(poetry, &[]).unwrap(), ["a==1 ; x", "a==2 ; y"]);
        assert!(of(poetry, &["new"]).unwrap_err().message.contains("lacks new"));
    }
}
