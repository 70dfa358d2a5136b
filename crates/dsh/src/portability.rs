//! What would keep a project's other users from getting the same plugin.

use dsh_diagnostic::Diagnostic;
use dsh_manifest::Manifest;
use dsh_manifest::node::PackageJson;
use dsh_profile::{PluginEntry, Profile};
use dsh_python::Requirements;

use crate::terminal;

/// It says nothing of a profile that follows no project.
pub fn warn_of(profile: &Profile, plugin: &str) {
    let Some((bond, entry)) = profile.project.as_ref().zip(profile.entry(plugin)) else { return };
    let member = bond.accepted.member(&entry.name);
    if let Some(place) = member.and_then(|member| member.place_outside(&bond.folder)) {
        let warning =
            Diagnostic::new(format!("{plugin} needs {place}, which is outside the project"));
        let hint =
            "unless everyone has that path, use one within the project, one from `~`, or a URL";
        terminal::warn(&warning.hint(hint));
    }
    if let Some(command) = missing_lock(entry) {
        let warning = Diagnostic::new(format!("nothing pins the packages that {plugin} needs"));
        terminal::warn(&warning.hint(format!("a folder keeps a lock of its own: run {command}")));
    }
}

/// Gives what would write it.
fn missing_lock(PluginEntry { resolved, .. }: &PluginEntry) -> Option<&'static str> {
    let manifest = Manifest::read(&resolved.source).ok().filter(|_| resolved.origin.is_none())?;
    if manifest.uses_python() {
        let requirements = Requirements::of(&manifest).ok()?;
        let is_loose = requirements.has_packages() && !requirements.is_locked();
        return is_loose.then_some("`uv lock`, for one file with `--script`");
    }
    let package =
        PackageJson::read(&manifest.dir).ok().flatten().filter(|_| manifest.uses_npm())?;
    let is_loose =
        !package.dependencies.is_empty() && !manifest.dir.join("package-lock.json").exists();
    is_loose.then_some("`npm install --package-lock-only` there")
}
