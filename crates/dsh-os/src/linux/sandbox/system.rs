//! What every program needs of the system. `docs/security.md` lists the same.

use std::path::PathBuf;
use std::{env, fs};

use crate::{Sandbox, links};

const LIBRARIES: &str = "/lib /lib32 /lib64 /usr/lib /usr/lib32 /usr/lib64 /usr/local/lib \
    /usr/share /nix/store /etc/ld.so.cache";
const TIME_ZONES: &str = "/etc/localtime /etc/timezone";
const CERTIFICATES: &str = "/etc/ssl/certs /etc/ssl/cert.pem /etc/ssl/openssl.cnf \
    /etc/pki/ca-trust /etc/pki/tls/certs /etc/ca-certificates /etc/crypto-policies \
    /usr/local/share/ca-certificates";
const RESOLVER: &str = "/etc/resolv.conf /etc/hosts /etc/host.conf /etc/nsswitch.conf \
    /etc/gai.conf /etc/services /etc/protocols";
const FILE_TYPES: &str = "/etc/mime.types";
/// Not the rest of `/proc`, where other processes show their command lines.
const MACHINE: &str = "/dev/urandom /dev/random /proc/self /proc/cpuinfo /proc/meminfo /proc/stat \
    /proc/loadavg /proc/uptime /proc/sys/vm /sys/devices/system/cpu /sys/fs/cgroup \
    /sys/kernel/mm/transparent_hugepage";
const PROGRAMS: &str = "/bin /sbin /usr/bin /usr/sbin /usr/libexec /usr/include /usr/local/bin \
    /usr/local/include /usr/local/libexec /usr/local/share /etc/passwd /etc/group /etc/gitconfig \
    /etc/os-release /etc/debian_version /etc/lsb-release";
/// What a program needs beside the `bin` that it is in. conda's OpenSSL keeps its own settings.
const IN_PREFIX: [&str; 4] = ["lib", "ssl/openssl.cnf", "ssl/cert.pem", "ssl/cacert.pem"];
/// Not the rest of Java's settings, where passwords are kept.
const JAVA: [&str; 2] = ["security", "logging.properties"];
const VARIABLES: [&str; 5] =
    ["LD_LIBRARY_PATH", "TZDIR", "SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS"];

pub(super) const WRITABLE: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// Real paths, and none in a hidden folder.
pub(super) fn readable(sandbox: &Sandbox) -> Vec<PathBuf> {
    let programs = sandbox.exec || sandbox.reads_programs;
    let lists = [LIBRARIES, TIME_ZONES, CERTIFICATES, RESOLVER, FILE_TYPES, MACHINE].into_iter();
    let lists = lists.chain(programs.then_some(PROGRAMS));
    let mut paths: Vec<_> = lists.flat_map(str::split_whitespace).map(PathBuf::from).collect();
    paths.extend(programs.then(java_settings).into_iter().flatten());
    for value in VARIABLES.into_iter().chain(programs.then_some("PATH")).filter_map(env::var_os) {
        // An empty or relative entry would mean the workspace.
        paths.extend(env::split_paths(&value).filter(|path| path.is_absolute()));
    }
    let resolve = |path: &PathBuf| links::resolve(path, &sandbox.untrusted);
    let is_in = |folders: &[PathBuf], path: &PathBuf| folders.iter().any(|it| path.starts_with(it));
    let program = sandbox.program.as_ref().and_then(resolve);
    let path = env::var_os("PATH").filter(|_| programs).unwrap_or_default();
    let installed = env::split_paths(&path).filter(|it| it.is_absolute() && it.ends_with("bin"));
    // `~/lib` is the user's own.
    let installed = installed.filter(|bin| bin.parent() != env::home_dir().as_deref());
    let own = program.as_ref().and_then(|program| program.parent().map(PathBuf::from));
    for bin in installed.filter_map(|bin| resolve(&bin)).chain(own) {
        // By moving its program, a plugin would choose which `lib` that is.
        let prefix = bin.parent().filter(|_| !is_in(&sandbox.untrusted, &bin));
        paths.extend(prefix.iter().flat_map(|prefix| IN_PREFIX.map(|it| prefix.join(it))));
    }
    paths.extend(program);
    paths.iter().filter_map(resolve).filter(|path| !is_in(&sandbox.hidden, path)).collect()
}

/// Debian keeps them in a folder for each version.
fn java_settings() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
    let versions = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("java-"));
    versions.flat_map(|version| JAVA.map(|name| version.path().join(name)))
}
