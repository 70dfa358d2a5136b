//! What the names of scripts and packages say.

use std::ffi::OsStr;

/// How the names of DeepSeek Harness's own packages begin.
pub const HARNESS_SCOPE: &str = "@deepseek-ai/";
/// The Node worker supplies it. A build needs its real declarations.
pub const HARNESS_TOOLS: &str = "@deepseek-ai/dsh-tools";
/// The Node worker stands in for it, unless it is installed.
pub const CORDIS: &str = "@deepseek-ai/cordis";

pub fn is_script(extension: &OsStr) -> bool {
    ["js", "mjs", "cjs", "ts", "mts"].iter().any(|script| extension == *script)
}

/// `@a/b` of `@a/b/c`, and nothing of a path or a URL.
pub fn package_of(specifier: &str) -> Option<&str> {
    let mut slashes = specifier.match_indices('/').map(|(at, _)| at);
    let end = slashes.nth(specifier.starts_with('@').into()).unwrap_or(specifier.len());
    let is_name = |name: &&str| {
        name.starts_with(|c: char| c == '@' || c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "@/._-".contains(c))
            && !name.ends_with(['.', '/'])
    };
    Some(&specifier[..end]).filter(is_name)
}
