//! `dsh plugin pack`, every source that is fetched, `update`, and the store.

mod archives;
mod damage;
mod git;
mod installed;
mod npm;
mod pack;
mod parse;
mod pins;
mod project;
mod proxy;
pub mod server;
mod servers;
mod shared;
mod store;
mod update;
mod urls;

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tar::{EntryType, Header};

use crate::harness::{BINARY, Dsh, PROFILE, Plugin, Run, Running, assert_mentions};
use server::{Answer, Server};

const STORE: &str = "home/data/store";

/// A program whose git and npm have none of the real user's settings, and stay on this machine.
fn confined(dsh: &Dsh, program: &str) -> Command {
    let mut command = dsh.program(program);
    for (name, _) in std::env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        if upper.starts_with("GIT_") || upper.starts_with("NPM_") || upper.ends_with("_PROXY") {
            command.env_remove(name);
        }
    }
    command.env("HOME", dsh.path("user")).env("GIT_CONFIG_NOSYSTEM", "1");
    command.env("GIT_ALLOW_PROTOCOL", "file").env("npm_config_offline", "true");
    command
}

/// `dsh plugin` with the arguments in `line`.
fn plugin_command(dsh: &Dsh, line: &str) -> Command {
    let mut command = confined(dsh, BINARY);
    command.arg("plugin").args(line.split(' '));
    command
}

#[track_caller]
fn plugin(dsh: &Dsh, line: &str) -> Run {
    Run::of(&mut plugin_command(dsh, line))
}

/// Asserts that the command fails with `cause` and a hint, and changes nothing.
#[track_caller]
fn refused(dsh: &Dsh, line: &str, cause: &str) {
    let before = state(dsh);
    plugin(dsh, line).fails_with(cause).warns("hint:").never_says("store/.tmp");
    assert_eq!(state(dsh), before, "after {line}");
}

/// The default profile, and everything in the store.
fn state(dsh: &Dsh) -> (Option<String>, BTreeSet<PathBuf>) {
    let stored = walkdir::WalkDir::new(dsh.path(STORE)).min_depth(1).into_iter().flatten();
    (fs::read_to_string(dsh.path(PROFILE)).ok(), stored.map(|entry| entry.into_path()).collect())
}

fn stored_versions(dsh: &Dsh) -> usize {
    fs::read_dir(dsh.path(STORE)).unwrap().count()
}

/// The folder of a plugin of the default profile.
#[track_caller]
fn stored(dsh: &Dsh, name: &str) -> PathBuf {
    dsh.plugin(name)["source"].as_str().unwrap().into()
}

/// A lab whose tool `NAME_version` answers `version`.
fn lab(name: &str, version: u32) -> Plugin {
    Plugin::prefixed(name).version(version)
}

#[track_caller]
fn version(dsh: &Dsh, name: &str) -> Value {
    dsh.call(&format!("{name}_version"), json!({})).value()
}

/// Writes `FOLDER.tgz`, deletes the folder, and returns the archive.
#[track_caller]
fn pack(dsh: &Dsh, source: Plugin) -> Vec<u8> {
    let folder = dsh.create(source);
    plugin(dsh, &format!("pack {folder} --out {folder}.tgz")).success();
    fs::remove_dir_all(dsh.path(&folder)).unwrap();
    fs::read(dsh.path(format!("{folder}.tgz"))).unwrap()
}

/// A user whose profile and store already hold something to lose.
fn settled() -> Dsh {
    let dsh = Dsh::new();
    pack(&dsh, lab("old", 1));
    plugin(&dsh, "add old.tgz").success();
    dsh
}

fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// A tar header, made by hand because the library refuses to write a bad name.
fn header(kind: EntryType, name: &str, target: &str, size: u64) -> Vec<u8> {
    let mut header = Header::new_gnu();
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.as_old_mut().linkname[..target.len()].copy_from_slice(target.as_bytes());
    header.set_entry_type(kind);
    header.set_size(size);
    header.set_mode(0o644);
    header.set_cksum();
    header.as_bytes().to_vec()
}

fn file(name: &str, text: &str) -> Vec<u8> {
    let mut entry = header(EntryType::Regular, name, "", text.len() as u64);
    entry.extend(text.bytes());
    entry.resize(entry.len().next_multiple_of(512), 0);
    entry
}

fn tgz(entries: &[Vec<u8>]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&entries.concat()).unwrap();
    gzip.finish().unwrap()
}

/// The entries of the plugin `js` in `folder`, with its tool `js_version`.
fn script(folder: &str, version: u32) -> Vec<u8> {
    let manifest = "{name: js, version: 1, main: index.mjs}";
    let tool = format!("{{ name: 'js_version', description: '', execute: () => {version} }}");
    let code = format!("export const apply = (ctx) => void ctx.tools.register({tool});");
    [file(&format!("{folder}cordis.yml"), manifest), file(&format!("{folder}index.mjs"), &code)]
        .concat()
}
