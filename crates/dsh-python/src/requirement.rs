//! One line of a requirements file, or one of a project's dependencies.

use std::path::{Path, PathBuf};

use dsh_manifest::node::without_climbs;

const ARCHIVES: [&str; 5] = [".whl", ".tar.gz", ".tgz", ".zip", ".tar.bz2"];

/// The name of the package that it asks for, as an index spells it.
pub(crate) fn name_of(line: &str) -> Option<String> {
    let end = line.find(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c));
    let (name, rest) = line.split_at(end.unwrap_or(line.len()));
    let is_name = name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && !rest.starts_with(['/', ':', '+'])
        && !ARCHIVES.iter().any(|ending| name.ends_with(ending));
    let words = name.split(['-', '_', '.']).filter(|word| !word.is_empty());
    is_name.then(|| Vec::from_iter(words).join("-").to_lowercase())
}

/// The value of a line that is one of those options.
pub(crate) fn option<'a>(line: &'a str, [short, long]: [&str; 2]) -> Option<&'a str> {
    let value = line.strip_prefix(long).or_else(|| line.strip_prefix(short))?;
    Some(value.trim_start_matches([' ', '\t', '=']).trim_matches(['"', '\'']))
}

/// Whether it runs a package's own code to install it, or tells the installer that it may.
pub(crate) fn needs_build(line: &str) -> bool {
    if line.starts_with('-') {
        let harmless = [
            "-i",
            "--index-url",
            "--extra-index-url",
            "--no-index",
            "-f",
            "--find-links",
            "--trusted-host",
            "--pre",
            "--prefer-binary",
            "--require-hashes",
        ];
        let mut options = line.split([' ', '\t', '=']).filter(|word| word.starts_with('-'));
        return !options.all(|it| harmless.contains(&it));
    }
    place_of(line).is_some_and(|place| {
        !place.split(['#', '[', '?']).next().is_some_and(|file| file.ends_with(".whl"))
    })
}

/// The same line with a relative path made whole, and the path if it has one.
pub(crate) fn located(line: &str, dir: &Path) -> (String, Option<PathBuf>) {
    let value = option(line, ["-f", "--find-links"]).or(option(line, ["-e", "--editable"]));
    let written = value.or_else(|| place_of(line)).unwrap_or_default();
    let written = written.split('[').next().unwrap_or_default();
    if written.is_empty() || written.contains("://") {
        return (line.into(), written.strip_prefix("file://").map(PathBuf::from));
    }
    let path = without_climbs(&dir.join(written.strip_prefix("file:").unwrap_or(written)));
    // As a URL, it may have a space in it.
    let url = format!("file://{}", path.display()).replace('%', "%25").replace(' ', "%20");
    let start = written.as_ptr().addr() - line.as_ptr().addr();
    let (before, after) = (&line[..start], &line[start + written.len()..]);
    let quotes = ['"', '\''];
    (
        format!("{}{url}{}", before.trim_end_matches(quotes), after.trim_start_matches(quotes)),
        Some(path),
    )
}

/// The URL or the path that it takes a package from, in place of an index.
fn place_of(line: &str) -> Option<&str> {
    let asked = line.split(';').next()?.split(" --").next()?.trim();
    match name_of(asked) {
        _ if asked.starts_with('-') => None,
        Some(_) => Some(asked.split_once('@')?.1.trim()),
        None => Some(asked),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn only_an_index_or_a_wheel_needs_no_build() {
        for line in [
            "httpx[socks]>=0.27; python_version < '3.14'",
            "six==1.16.0 --hash=sha256:00",
            "a @ https://example.com/a-1-py3-none-any.whl#sha256=00",
            "wheels/a-1-py3-none-any.whl",
            "--index-url=https://example.com/simple",
            "-f wheels",
        ] {
            assert!(!needs_build(line), "{line}");
        }
        for line in [
            "a @ git+https://example.com/a.git",
            "git+https://example.com/a.git#egg=a.whl",
            "a-1.tar.gz",
            "./a[extra]",
            "-e a",
            "--no-binary :all:",
            "--no-bin=a",
            "-f wheels --no-binary=a",
        ] {
            assert!(needs_build(line), "{line}");
        }
    }

    #[test]
    fn a_path_is_made_whole_and_nothing_else_changes() {
        for (line, whole) in [
            ("-f wheels", "-f file:///my%20plugin/wheels"),
            ("--find-links='a b'", "--find-links=file:///my%20plugin/a%20b"),
            ("-e ../e[x]", "-e file:///e[x]"),
            (
                "a @ file:a.whl ; os_name == 'posix'",
                "a @ file:///my%20plugin/a.whl ; os_name == 'posix'",
            ),
            ("a @ https://example.com/a.whl", "a @ https://example.com/a.whl"),
            ("Flask_Login>=1", "Flask_Login>=1"),
        ] {
            assert_eq!(located(line, "/my plugin".as_ref()).0, whole);
        }
        assert_eq!(name_of("Flask_Login>=1").unwrap(), "flask-login");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(508), ..ProptestConfig::default() })]

        #[test]
        fn locating_a_line_twice_changes_no_more(line in "(-[ef] ?|a ?@ ?)?[a问 ./;'\\[\\]=]{0,8}(\\.whl)?") {
            let (once, _) = located(&line, "/dir".as_ref());
            prop_assert_eq!(located(&once, "/other".as_ref()).0, once);
        }
    }
}
