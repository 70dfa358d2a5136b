//! The home folder that commands get. Programs give up when they may not read their settings, so
//! where the user's own is out of reach, it is the plugin's data folder.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

use dsh_sdk::{Context, serde_json};

const XDG: [&str; 4] = ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"];
/// Lists the links that were made at the last load.
const LINKS: &str = ".links.json";

/// How their environment differs for it: `None` removes a variable.
pub fn prepare(ctx: &Context) -> Vec<(&'static str, Option<PathBuf>)> {
    let (own, real) = (ctx.data_dir(), env::home_dir().and_then(|home| home.canonicalize().ok()));
    let writable = ctx.sandbox().map(|sandbox| &sandbox.write);
    match real {
        Some(real) if fs::read_dir(&real).is_ok() => {
            if writable.is_none_or(|folders| folders.iter().any(|it| real.starts_with(it))) {
                return Vec::new();
            }
            // Few programs do without a cache.
            let caches = [("XDG_CACHE_HOME", ".cache"), ("npm_config_cache", ".npm")];
            return caches.map(|(name, folder)| (name, Some(own.join(folder)))).into();
        }
        Some(real) => link_what_is_granted(ctx, &real),
        None => {}
    }
    XDG.map(|name| (name, None)).into_iter().chain([("HOME", Some(own.to_owned()))]).collect()
}

/// So that what has been granted in the `real` one, such as `~/.cargo`, is found in its usual place.
fn link_what_is_granted(ctx: &Context, real: &Path) {
    let (own, mut links) = (ctx.data_dir(), Vec::new());
    let old = fs::read(own.join(LINKS)).ok().and_then(|list| serde_json::from_slice(&list).ok());
    for link in old.into_iter().flat_map(|list: Vec<PathBuf>| list).filter(|it| it.is_symlink()) {
        let _ = fs::remove_file(link);
    }
    let granted = ctx.sandbox().into_iter().flat_map(|it| it.read.iter().chain(&it.write));
    // Another dsh may have another workspace, and shares this folder.
    let mut granted: Vec<_> = granted.filter(|path| !path.starts_with(ctx.workspace())).collect();
    granted.sort();
    for path in granted {
        let Ok(link) = path.strip_prefix(real).map(|rest| own.join(rest)) else { continue };
        if link.parent().map_or(Ok(()), fs::create_dir_all).and(symlink(path, &link)).is_ok() {
            links.push(link);
        }
    }
    let _ = fs::write(own.join(LINKS), serde_json::to_vec(&links).unwrap_or_default());
}
