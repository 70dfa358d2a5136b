//! Follows links, except for those that a plugin could have made to gain something.

use std::path::{Component, Path, PathBuf};

/// As in the kernel.
const MAX_LINKS: usize = 40;

/// The real path, unless a link on the way is in a `writable` folder and leads out of it.
pub fn resolve(path: &Path, writable: &[PathBuf]) -> Option<PathBuf> {
    let mut homes = Vec::new();
    let real = follow(PathBuf::new(), path, &mut homes)?;
    let is_left =
        |own: &PathBuf| !real.starts_with(own) && homes.iter().any(|home| home.starts_with(own));
    (!writable.iter().any(is_left)).then_some(real)
}

/// Notes the folder of each link as it is read, since a plugin may change it meanwhile.
fn follow(mut real: PathBuf, path: &Path, homes: &mut Vec<PathBuf>) -> Option<PathBuf> {
    for part in path.components() {
        match part {
            Component::ParentDir => _ = real.pop(),
            Component::CurDir => {}
            _ => real.push(part),
        }
        if let Ok(target) = real.read_link() {
            real.pop();
            homes.push(real.clone());
            if homes.len() > MAX_LINKS {
                return None;
            }
            real = follow(real, &target, homes)?;
        }
    }
    Some(real)
}
