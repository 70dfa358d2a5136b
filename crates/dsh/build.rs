//! Embeds whole folders for `dsh plugin new`, so that there is no list of files to keep up, and tells
//! the linker what it may do.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const FOLDERS: [&str; 3] = ["dsh/templates", "dsh-abi", "dsh-sdk"];

fn main() -> io::Result<()> {
    if takes_packed_relocations() {
        println!("cargo::rustc-link-arg=-Wl,-z,pack-relative-relocs");
    }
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

/// They make the binary over a mebibyte smaller, and each start quicker. glibc reads them from 2.36 on.
fn takes_packed_relocations() -> bool {
    let libc = Command::new("getconf").arg("GNU_LIBC_VERSION").output();
    let libc = libc.map(|it| String::from_utf8_lossy(&it.stdout).into_owned()).unwrap_or_default();
    let minor =
        libc.trim().strip_prefix("glibc 2.").and_then(|it| it.split('.').next()?.parse().ok());
    env::var_os("HOST") == env::var_os("TARGET") && minor.is_some_and(|minor: u32| minor >= 36)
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
