//! A package for DeepSeek Harness lists the modules to apply as rows.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{HARNESS_SCOPE, PackageJson, package_of};
use crate::yaml::Document;

/// What the Node worker needs to know of such a package.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Package {
    /// Where the rows are written; the last file, if there are several.
    #[serde(skip)]
    pub file: PathBuf,
    name: String,
    has_exports: bool,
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
    insert: Option<Vec<Row>>,
    #[serde(skip_serializing)]
    group: bool,
    #[serde(flatten, skip_serializing)]
    unknown: Map<String, Value>,
}

impl Reader<'_> {
    fn read(&mut self, file: &Document) -> Result<()> {
        // Only to have a mistake reported with its line.
        file.parse::<Option<Vec<Row>>>()?;
        self.package.file = file.path.clone();
        self.apply_all(file.parse_with_expressions()?, false)
    }

    fn apply_all(&mut self, list: Value, is_new: bool) -> Result<()> {
        let rows: Option<Vec<Row>> = serde_json::from_value(list).map_err(|e| self.problem(e))?;
        rows.into_iter().flatten().try_for_each(|row| self.apply(row, is_new))
    }

    fn apply(&mut self, mut row: Row, is_new: bool) -> Result<()> {
        let label = row.id.as_ref().map(Value::to_string).or(row.name.clone()).unwrap_or_default();
        for key in row.unknown.keys() {
            self.warnings.push(self.problem(format!("dsh does not use `{key}` of row {label}")));
        }
        if let Some(rows) = row.insert {
            return rows.into_iter().try_for_each(|row| self.apply(row, true));
        }
        if row.group {
            let start = self.package.rows.len();
            self.apply_all(row.config.take().unwrap_or_default(), is_new)?;
            if !row.is_plainly_enabled() {
                let inner = &mut self.package.rows[start..];
                inner.iter_mut().for_each(|inner| inner.disabled = row.disabled.clone());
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
            None if is_new => return Err(self.problem(format!("row {label} has no `name`"))),
            Some(name) if is_new || !self.is_foreign(name, &row) => {
                let name = Some(self.locate(name));
                self.package.rows.push(Row { name, ..row });
            }
            _ => {
                let skipped = format!("skipping row {label}: it overrides another package's");
                self.warnings.push(self.problem(skipped));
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

    fn problem(&self, message: impl Display) -> Diagnostic {
        Diagnostic::new(message).in_file(&self.package.file)
    }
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
        let has_exports = !json.exports.is_null();
        let package = Self { file: PathBuf::new(), name, has_exports, rows: Vec::new() };
        let mut reader = Reader { package, json, warnings: Vec::new() };
        for file in files {
            reader.read(file)?;
        }
        Ok((reader.package, reader.warnings))
    }

    /// The other packages that its rows apply.
    pub fn applied(&self) -> impl Iterator<Item = &str> {
        let rows = self.rows.iter().filter(|row| row.disabled != Some(true.into()));
        rows.filter_map(|row| package_of(row.name.as_deref()?)).filter(|name| *name != self.name)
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
