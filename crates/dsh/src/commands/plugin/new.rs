use std::borrow::Cow;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, ValueEnum};
use dsh_diagnostic::{Diagnostic, IoContext};
use dsh_source::npm::CORE_TYPES;
use serde_json::json;

use super::name;
use crate::invocation::Invocation;
use crate::terminal;

/// The templates, the SDK and the ABI, by their paths under `crates/`.
const CARRIED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/carried.rs"));
/// The name that the templates go by.
const PLACEHOLDER: &str = "dsh-plugin-template";

#[derive(Args)]
pub struct New {
    /// A new or empty folder, which also names the plugin
    dir: PathBuf,
    /// The language to write it in
    #[arg(long, default_value = "rust")]
    lang: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    Rust,
    C,
    Go,
    #[value(alias = "typescript")]
    Ts,
    #[value(alias = "py")]
    Python,
}

type File = (PathBuf, Cow<'static, [u8]>);

impl New {
    pub fn run(self, dsh: &Invocation) -> Result<()> {
        let dir = claim(&self.dir)?;
        let name = name::for_folder(&dir.file_name().unwrap_or_default().to_string_lossy());
        for (path, content) in self.lang.files(&name) {
            let path = dir.join(path);
            create(&path, &content).cannot("write", &path)?;
        }
        if dsh.json {
            return terminal::print_json(&json!({ "name": name, "dir": dir.to_string_lossy() }));
        }
        let (source, test) = self.lang.source_and_test();
        terminal::print(format!(
            "Created {name}, with its tool in {}. Next:\n",
            self.dir.join(source).display()
        ))?;
        if self.dir != Path::new(".") {
            terminal::print(format!("  cd {}", shell_word(&self.dir)))?;
        }
        for (command, purpose) in [
            ("dsh plugin add .", "add it to your profile"),
            ("dsh tool call greet name=Ada", "call it"),
            ("dsh plugin dev", "build, check and test it at every save"),
            ("dsh plugin eval", "see whether your model calls it"),
            (test, "run its own tests"),
        ] {
            terminal::print(format!("  {command:30}# {purpose}"))?;
        }
        Ok(())
    }
}

impl Language {
    fn files(self, name: &str) -> Vec<File> {
        let header = || carried("dsh-abi/include", "").collect();
        let (template, support): (_, Vec<File>) = match self {
            Self::Rust => {
                let crates =
                    carried("dsh-sdk", "sdk/dsh-sdk").chain(carried("dsh-abi", "sdk/dsh-abi"));
                let licence = include_bytes!("../../../../../LICENSE-MIT");
                ("rust", crates.chain([("sdk/LICENSE-MIT".into(), licence.into())]).collect())
            }
            Self::C => ("c", header()),
            Self::Go => ("go", header()),
            Self::Ts => ("ts", vec![("dsh-core.d.ts".into(), CORE_TYPES.as_bytes().into())]),
            Self::Python => {
                let file =
                    |(path, text): &(&str, &'static str)| (path.into(), text.as_bytes().into());
                ("python", dsh_python::module::PUBLIC.iter().map(file).collect())
            }
        };
        let fill = |(mut path, text): File| {
            // The suffix keeps Cargo from taking a template for one of dsh's own packages.
            if path.extension() == Some("in".as_ref()) {
                path.set_extension("");
            }
            (path, String::from_utf8_lossy(&text).replace(PLACEHOLDER, name).into_bytes().into())
        };
        carried(&format!("dsh/templates/{template}"), "").map(fill).chain(support).collect()
    }

    fn source_and_test(self) -> (&'static str, &'static str) {
        match self {
            Self::Rust => ("src/lib.rs", "cargo test"),
            Self::C => ("plugin.c", "./test.sh"),
            Self::Go => ("plugin.go", "go test"),
            Self::Ts => ("src/index.ts", "npm test"),
            Self::Python => ("tools.py", "python3 -m unittest"),
        }
    }
}

/// The files under the folder `from`, as they are to lie under `to`.
fn carried(from: &str, to: &str) -> impl Iterator<Item = File> {
    CARRIED.iter().filter_map(move |&(path, content)| {
        Some((Path::new(to).join(Path::new(path).strip_prefix(from).ok()?), content.into()))
    })
}

/// Makes the folder, or takes an empty one, and returns its full path.
fn claim(dir: &Path) -> Result<PathBuf, Diagnostic> {
    match fs::read_dir(dir).map(|mut entries| entries.next().is_none()) {
        Ok(true) => {}
        Ok(false) => {
            return Err(Diagnostic::new(format!("{} is not empty", dir.display()))
                .hint("give a new or empty folder"));
        }
        Err(error) if error.kind() == ErrorKind::NotFound => {
            fs::create_dir_all(dir).cannot("create", dir)?;
            // `absent/..` has only now become a folder, and may be a full one.
            return claim(&dir.canonicalize().cannot("find", dir)?);
        }
        Err(error) => return Err(error).cannot("create a plugin in", dir),
    }
    dir.canonicalize().cannot("find", dir)
}

fn create(path: &Path, content: &[u8]) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    dsh_os::create_new(path, content.starts_with(b"#!/"))?.write_all(content)
}

fn shell_word(path: &Path) -> String {
    let text = path.to_string_lossy();
    let text = if text.starts_with('-') { format!("./{text}") } else { text.into_owned() };
    match text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        true => text,
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
