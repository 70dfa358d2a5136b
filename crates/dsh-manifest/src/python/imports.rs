//! Under which name a plugin's `main` is imported, and which of its own files it imports.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::text::text_of;

pub(crate) const EXTENSION: &str = "py";
const INIT: &str = "__init__.py";

/// It serializes as the worker takes it.
#[derive(Debug, Serialize)]
pub struct Layout {
    pub main: PathBuf,
    /// Dotted, if `main` is inside a package.
    pub module: String,
    /// The folders that go before Python's own on `sys.path`.
    pub roots: Vec<PathBuf>,
}

impl Layout {
    /// As `python FILE` has it.
    pub(crate) fn of_lone(main: &Path) -> Self {
        let module = stem_of(main).replace('.', "_");
        Self { main: main.into(), module, roots: Vec::from_iter(main.parent().map(Path::to_owned)) }
    }

    pub(crate) fn in_folder(main: &Path, dir: &Path) -> Self {
        let mut layout = Self::of_lone(main);
        let root = &mut layout.roots[0];
        while root.starts_with(dir) && root != dir && root.join(INIT).is_file() {
            layout.module = format!("{}.{}", stem_of(root), layout.module);
            root.pop();
        }
        for more in [dir.to_owned(), dir.join("src")] {
            if more.is_dir() && !layout.roots.contains(&more) {
                layout.roots.push(more);
            }
        }
        layout
    }

    /// The files that `import` statements lead to from `main`, at any remove. It reads them as text.
    pub fn imported(&self) -> BTreeSet<PathBuf> {
        let (mut found, mut unread) = (BTreeSet::new(), vec![self.main.clone()]);
        while let Some(script) = unread.pop() {
            let bytes = std::fs::read(&script).unwrap_or_default();
            for module in modules_named(&text_of(&bytes)) {
                let files = self.files_of(&module, &script);
                unread.extend(files.into_iter().filter(|file| found.insert(file.clone())));
            }
        }
        found
    }

    /// The module's own file, and that of each package above it.
    fn files_of(&self, module: &str, importer: &Path) -> Vec<PathBuf> {
        let name = module.trim_start_matches('.');
        let starts = match module.len() - name.len() {
            // The worker has its own.
            0 if name.split('.').next() == Some("dsh") => Vec::new(),
            0 => self.roots.clone(),
            dots => Vec::from_iter(importer.ancestors().nth(dots).map(Path::to_owned)),
        };
        let mut files = Vec::new();
        for mut path in starts {
            for part in name.split('.').filter(|part| !part.is_empty()) {
                path.push(part);
                files.extend([path.join(INIT), path.with_extension(EXTENSION)]);
            }
        }
        files.retain(|file| file.is_file());
        files
    }
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// `from a import b` gives `a.b`, since `b` may be a module.
fn modules_named(script: &str) -> Vec<String> {
    let mut lines = script.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let mut modules = Vec::new();
    while let Some(line) = lines.next() {
        for statement in line.split([';', ':']).map(str::trim) {
            let (package, names) = match statement.strip_prefix("from ") {
                Some(rest) => rest.split_once(" import").unwrap_or_default(),
                None => ("", statement.strip_prefix("import ").unwrap_or_default()),
            };
            let (mut names, is_open) = (names.to_owned(), names.contains('('));
            let mut last = statement;
            while !names.is_empty() && (last.ends_with('\\') || is_open && !last.contains(')')) {
                let Some(next) = lines.next() else { break };
                names.extend([" ", next]);
                last = next;
            }
            let dot = if package.trim_matches(['.', ' ']).is_empty() { "" } else { "." };
            for item in names.split(',') {
                let mut words = item.split(|c: char| !c.is_alphanumeric() && !"_.*".contains(c));
                let name = words.find(|word| !word.is_empty());
                modules.extend(name.map(|name| format!("{}{dot}{name}", package.trim())));
            }
        }
    }
    modules.retain(|module| !module.contains('/'));
    modules
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_are_found_in_each_of_their_forms() {
        let script = "import a.b as c, d  # import no\r\ntry: import e; from . import f\n\
            from ..g.h import (i as j,\n  k,  # )\n)\n  from l import \\\n m\nfrom 数据 import *\n\
            important = 1\nfrom /etc import x\n";
        assert_eq!(
            modules_named(script),
            ["a.b", "d", "e", ".f", "..g.h.i", "..g.h.k", "l.m", "数据.*"]
        );
    }
}
