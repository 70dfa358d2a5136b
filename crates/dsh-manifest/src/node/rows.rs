//! A package for DeepSeek Harness lists the modules to apply as rows.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{HARNESS_SCOPE, PackageJson, package_of};
use crate::yaml::{Document, MAX_BYTES, Stray, Yaml, blame_for_missing, flag_of};

/// What the Node worker needs to know of such a package.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Package {
    /// Where the rows are written; the last file, if there are several.
    #[serde(skip)]
    pub file: PathBuf,
    name: String,
    has_exports: bool,
    has_client: bool,
    /// What it names that looks like another plugin.
    companions: Vec<String>,
    rows: Vec<Row>,
}

/// Puts a [`Package`] together from its files of rows.
struct Reader<'a> {
    package: Package,
    json: &'a PackageJson,
    warnings: Vec<Diagnostic>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, expecting = "a row: a map with `name`, or with `insert`")]
struct Row {
    id: Option<Value>,
    name: Option<String>,
    config: Option<Value>,
    disabled: Option<Value>,
    inject: Option<Value>,
    #[serde(skip_serializing)]
    insert: Option<Vec<IgnoredAny>>,
    #[serde(skip_serializing)]
    group: bool,
}

impl Reader<'_> {
    fn read(&mut self, file: &Document) -> Result<()> {
        self.package.file = file.path.clone();
        self.apply_all(Some(Yaml::parse(file, MAX_BYTES)?), false)
    }

    fn apply_all(&mut self, list: Option<Yaml>, is_new: bool) -> Result<()> {
        let Some(list) = list else { return Ok(()) };
        // Anything but a list is an error.
        list.read::<Option<Vec<IgnoredAny>>>(meaning, &mut self.warnings)?;
        for row in &list.items() {
            self.apply(row, is_new)?;
        }
        Ok(())
    }

    fn apply(&mut self, typed: &Yaml, is_new: bool) -> Result<()> {
        let mut row: Row = typed.read_with_expressions(meaning, &mut self.warnings)?;
        if let Some(flag) = row.disabled.as_ref().and_then(Value::as_str).and_then(flag_of) {
            row.disabled = Some(flag.into());
        }
        let label = row.id.as_ref().map(Value::to_string).or(row.name.clone()).unwrap_or_default();
        if row.insert.is_some() {
            for key in ["name", "config", "disabled", "inject"] {
                let Some(idle) = typed.get(key) else { continue };
                let warning = Diagnostic::new(format!("`{key}` does nothing beside `insert`"));
                idle.locate(warning.hint("indent it under its row")).add_to(&mut self.warnings);
            }
            return self.apply_all(typed.get("insert"), true);
        }
        if row.group {
            if let Some(idle) = typed.get("inject") {
                let warning = Diagnostic::new("dsh does not read the `inject` of a group");
                idle.locate(warning.hint("give it to each of its rows")).add_to(&mut self.warnings);
            }
            let start = self.package.rows.len();
            self.apply_all(typed.get("config"), is_new)?;
            if !row.is_plainly_enabled() {
                for inner in &mut self.package.rows[start..] {
                    inner.disabled = row.disabled.clone();
                }
            }
            return Ok(());
        }
        let is_overridden = |own: &&mut Row| !is_new && row.id.is_some() && own.id == row.id;
        if let Some(own) = self.package.rows.iter_mut().find(is_overridden) {
            own.config = row.config.or(own.config.take());
            own.disabled = row.disabled.or(own.disabled.take());
            own.inject = row.inject.or(own.inject.take());
            return Ok(());
        }
        match row.name.as_deref() {
            None if is_new => {
                let error = typed.locate(Diagnostic::new(format!("row {label} has no `name`")));
                return Err(blame_for_missing("name", error, &self.warnings));
            }
            Some(name) if is_new || !self.is_foreign(name, &row) => {
                let name = Some(self.locate(name));
                self.package.rows.push(Row { name, ..row });
            }
            _ => {
                let skipped = format!("skipping row {label}: it overrides another package's");
                typed.locate(Diagnostic::new(skipped)).add_to(&mut self.warnings);
            }
        }
        Ok(())
    }

    fn is_foreign(&self, name: &str, row: &Row) -> bool {
        package_of(name).filter(|other| *other != self.package.name).is_some_and(|other| {
            other.starts_with(HARNESS_SCOPE) || row.id.is_some() && !self.json.needs(other)
        })
    }

    /// A relative name starts from the folder of the file that it is written in.
    fn locate(&self, name: &str) -> String {
        match name.starts_with('.') {
            true => self.package.file.with_file_name(name).to_string_lossy().into_owned(),
            false => name.to_owned(),
        }
    }
}

fn meaning(stray: &Stray<'_>) -> Option<String> {
    if stray.is("isolate") || stray.is("intercept") {
        return Some("DeepSeek Harness reads it, but dsh does not".into());
    }
    stray.opposite().or_else(|| {
        stray.synonym(&[("config", &["settings", "options"]), ("name", &["package", "module"])])
    })
}

impl Row {
    fn is_plainly_enabled(&self) -> bool {
        self.disabled.as_ref().is_none_or(|disabled| disabled == false)
    }
}

impl Package {
    /// Gives the warnings about its rows too.
    pub(crate) fn read(
        name: String,
        json: &PackageJson,
        files: &[Document],
    ) -> Result<(Self, Vec<Diagnostic>)> {
        let named = json.peer_dependencies.keys().chain(json.dependencies.keys());
        let companions = named.filter(|it| it.contains("dsh") && !it.starts_with(HARNESS_SCOPE));
        let package = Self {
            file: PathBuf::new(),
            name,
            has_exports: !json.exports.is_null(),
            has_client: json.has_client(),
            companions: companions.cloned().collect(),
            rows: Vec::new(),
        };
        let mut reader = Reader { package, json, warnings: Vec::new() };
        for file in files {
            reader.read(file)?;
        }
        Ok((reader.package, reader.warnings))
    }

    /// The other packages that its rows apply.
    pub fn applied(&self) -> impl Iterator<Item = &str> {
        self.modules().filter_map(package_of).filter(|name| *name != self.name)
    }

    /// What each row that may be enabled imports.
    pub(super) fn modules(&self) -> impl Iterator<Item = &str> {
        let rows = self.rows.iter().filter(|row| row.disabled != Some(true.into()));
        rows.filter_map(|row| row.name.as_deref())
    }

    /// The rows as text, in which their `inject` and their `!!js` read as code does.
    pub(super) fn wiring(&self) -> String {
        serde_json::to_string(&self.rows).unwrap_or_default()
    }

    /// The file whose absence shows that the package has not been built.
    pub(crate) fn first_file(&self, dir: &Path, json: &PackageJson) -> PathBuf {
        let file_of = |row: &Row| match row.name.as_deref()? {
            name if name == self.name => Some(dir.join(json.entry()?)),
            name if name.starts_with('/') => Some(name.into()),
            _ => None,
        };
        let mut enabled = self.rows.iter().filter(|row| row.is_plainly_enabled());
        enabled.find_map(file_of).unwrap_or_else(|| self.file.clone())
    }

    /// The rows' own configuration, under the keys that override it.
    pub(crate) fn settings(&self) -> Map<String, Value> {
        let mut settings = Map::new();
        for row in &self.rows {
            let id = row.id.as_ref().and_then(Value::as_str).filter(|_| self.rows.len() > 1);
            let prefix = id.map(|id| format!("{id}.")).unwrap_or_default();
            let given = row.config.iter().filter_map(Value::as_object).flatten();
            settings.extend(given.map(|(key, value)| (format!("{prefix}{key}"), value.clone())));
        }
        settings
    }
}
