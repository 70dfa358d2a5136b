//! One `SKILL.md`, in the Agent Skills format.

use std::path::Path;

use dsh_sdk::MAX_TEXT_BYTES;
use dsh_sdk::prelude::*;

use crate::disk::Disk;
use crate::front_matter;

/// In characters. The standard allows 1,024, which some published skills pass.
const MAX_DESCRIPTION: usize = 2048;

#[derive(PartialEq)]
pub struct Skill {
    pub name: String,
    pub description: String,
    pub is_hidden: bool,
    body: String,
}

impl Skill {
    /// What it gives is fit to be registered, since one that the host refused would fail the load.
    pub fn read(disk: &Disk, file: &Path) -> Result<Self> {
        let text = disk.read(file)?;
        let (front, body) = front_matter::split(&text)?;
        let words: Vec<_> = front.description.iter().flat_map(|it| it.split_whitespace()).collect();
        let mut description = words.join(" ");
        ensure!(!description.is_empty(), "it has no `description`");
        if let Some((end, _)) = description.char_indices().nth(MAX_DESCRIPTION) {
            disk.warn(file, format_args!("its description is cut to {MAX_DESCRIPTION} characters"));
            description.truncate(end);
        }
        // The standard has the two the same, so the folder's can stand in.
        let folder = file.parent().and_then(Path::file_name).map(|it| it.to_string_lossy().into());
        let mut names = front.name.into_iter().chain(folder).map(|it: String| it.trim().to_owned());
        let name = names.find(|name| is_name(name)).context(
            "neither its `name` nor its folder's is made of up to 64 letters, digits and -_:.",
        )?;
        let body = body.trim_start_matches('\n').trim_end().to_owned();
        Ok(Self { name, description, is_hidden: front.is_hidden, body })
    }

    /// What a model is given when it loads the skill.
    pub fn text(&self, disk: &Disk, file: &Path) -> String {
        let folder = file.parent().unwrap_or(file).display();
        let place = format!("This skill is in {folder}. Relative paths in it start from there.");
        disk.fit(file, format!("{place}\n\n{}", self.body), MAX_TEXT_BYTES)
    }
}

fn is_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "-_:.".contains(c);
    (1..=64).contains(&name.chars().count()) && name.chars().all(is_plain)
}
