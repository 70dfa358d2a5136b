//! The worker's JavaScript, and V8's cache of its compiled form, which shortens each later start.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{fs, io, process};

pub(super) const BOOT: &str = include_str!("js/boot.js");

/// An object with a function for each module. The parentheses tell V8 that the function will run,
/// so that it is parsed only once. Those after the `;` are compiled only for a plugin that uses them.
macro_rules! embed {
    ($($name:ident)*; $($lazy:ident)*) => {
        concat!("({", $(embed!($name, "(", ")"),)* $(embed!($lazy, "", ""),)* "})")
    };
    ($name:ident, $open:literal, $close:literal) => {
        concat!(
            "'", stringify!($name), ".js': ", $open, "function (require, module) {",
            include_str!(concat!("js/", stringify!($name), ".js")),
            "}", $close, ",",
        )
    };
}

pub(super) const MODULES: &str = embed! {
    agents apply call content context current define effects errors events handlers json limits main
    modules offered parent paths queue requests result rows scope services socket sources supplied
    tools typescript verdict version wire;
    aliases backed bridges commands debugging executions fibers guards harness hooks images inert llm messages
    options prompt providers questions records registry remarks resources saved scoped sessions
    settings skills standins steps turns
};

/// A file that holds a checksum and then the code. Each plugin has its own, since it could write
/// anything there.
pub(super) struct CodeCache(pub PathBuf);

impl CodeCache {
    /// Empty unless it is sound. V8 notices another version of itself, but neither damage nor
    /// another source of the same length.
    pub fn read(&self) -> Vec<u8> {
        let file = fs::read(&self.0).unwrap_or_default();
        match file.split_first_chunk() {
            Some((sum, code)) if *sum == checksum(code) => code.to_vec(),
            _ => Vec::new(),
        }
    }

    pub fn write(&self, code: &[u8]) -> io::Result<()> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        let staged = self.0.with_extension(process::id().to_string());
        fs::write(&staged, [&checksum(code), code].concat())?;
        fs::rename(staged, &self.0)
    }
}

fn checksum(code: &[u8]) -> [u8; 8] {
    let mut hasher = DefaultHasher::new();
    (MODULES, code).hash(&mut hasher);
    hasher.finish().to_le_bytes()
}
