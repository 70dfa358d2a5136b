//! Embeds whole folders for `dsh plugin new`, so that there is no list of files to keep up.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDERS: [&str; 3] = ["dsh/templates", "dsh-abi", "dsh-sdk"];

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed=../{folder}");
        collect(Path::new(folder), &mut files)?;
    }
    files.sort();
    let entry = |file| {
        format!(
            "({file:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../\", {file:?}))),\n"
        )
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(
        out.join("carried.rs"),
        format!("&[\n{}]", files.iter().map(entry).collect::<String>()),
    )
}

/// Paths start from the folder that holds the crates.
fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new("..").join(folder))? {
        let entry = entry?;
        let path = folder.join(entry.file_name());
        if !entry.file_type()?.is_dir() {
            files.push(path);
        } else if !["target", "dist", "node_modules", "__pycache__"]
            .iter()
            .any(|built| path.ends_with(built))
        {
            collect(&path, files)?;
        }
    }
    Ok(())
}
