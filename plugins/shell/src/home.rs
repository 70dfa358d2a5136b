//! The home folder that commands get. Programs give up when they may not read their settings, so
//! where the user's own is out of reach, it is the plugin's data folder.

use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::{env, fs};

use dsh_sdk::Context;

/// Gives `None` if the user's own will do.
pub fn prepare(ctx: &Context) -> Option<PathBuf> {
    let own = ctx.data_dir();
    let Some(real) = env::home_dir().and_then(|home| home.canonicalize().ok()) else {
        return Some(own.to_owned());
    };
    if fs::read_dir(&real).is_ok() {
        return None;
    }
    // What has been granted in the user's own, such as `~/.cargo`, is found in its usual place.
    for entry in fs::read_dir(own).into_iter().flatten().flatten() {
        if entry.path().read_link().is_ok_and(|target| target == real.join(entry.file_name())) {
            let _ = fs::remove_file(entry.path());
        }
    }
    let granted = ctx.sandbox().into_iter().flat_map(|it| it.read.iter().chain(&it.write));
    for path in granted.filter(|path| path.parent() == Some(&real)) {
        let _ = symlink(path, own.join(path.file_name().unwrap_or_default()));
    }
    Some(own.to_owned())
}
