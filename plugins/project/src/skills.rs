//! Keeps the skills that are registered the same as those on disk.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use dsh_sdk::prelude::*;
use dsh_sdk::tokio::task;
use dsh_sdk::{Registration, define_skill};

use crate::disk::Disk;
use crate::search;
use crate::skill::Skill;
use crate::watch::Watch;

/// The folder that agents share, and then their own.
const USUAL: [&str; 8] = [
    ".agents/skills",
    ".dsh/skills",
    ".claude/skills",
    ".codex/skills",
    ".cursor/skills",
    ".gemini/skills",
    ".github/skills",
    ".opencode/skills",
];
/// Each one's description is in every request to a model.
const MAX_SKILLS: usize = 2000;
/// An editor or a checkout makes many changes in a row.
const SETTLE: Duration = Duration::from_millis(50);

pub struct Skills {
    ctx: Context,
    disk: Arc<Disk>,
    folders: Vec<PathBuf>,
    /// By name.
    offered: BTreeMap<String, Offer>,
}

struct Offer {
    description: String,
    file: PathBuf,
    registration: Registration,
}

impl Skills {
    /// Those in the workspace come first, so that a project can replace one of the user's own.
    pub fn new(ctx: &Context, disk: &Arc<Disk>, configured: Vec<PathBuf>) -> Self {
        let folders = [disk.resolve(&USUAL), configured].concat();
        Self { ctx: ctx.clone(), disk: disk.clone(), folders, offered: BTreeMap::new() }
    }

    /// Registers them now, and again after each change. Its thread ends with the plugin's process.
    pub fn follow(mut self) -> Result<()> {
        let mut watch = self.refresh();
        thread::Builder::new().name("skills".into()).spawn(move || {
            let error = loop {
                if let Err(error) = watch.wait() {
                    break error;
                }
                thread::sleep(SETTLE);
                watch = self.refresh();
            };
            self.ctx
                .log()
                .warn(format_args!("new skills will need a reload: cannot watch: {error}"));
        })?;
        Ok(())
    }

    fn refresh(&mut self) -> Watch {
        let mut watch = Watch::new();
        let found = self.find(&mut watch);
        let is_stale = |name: &String, offer: &mut Offer| {
            let is_same = |(skill, file): &(Skill, PathBuf)| {
                skill.description == offer.description && *file == offer.file
            };
            !found.get(name).is_some_and(is_same)
        };
        for (_, offer) in self.offered.extract_if(.., is_stale) {
            offer.registration.unregister();
        }
        for (name, (skill, file)) in found {
            if self.offered.contains_key(&name) {
                continue;
            }
            match self.offer(skill, file.clone()) {
                Ok(offer) => _ = self.offered.insert(name, offer),
                Err(error) => self.disk.warn(&file, error),
            }
        }
        watch
    }

    fn find(&self, watch: &mut Watch) -> BTreeMap<String, (Skill, PathBuf)> {
        let (disk, mut seen) = (&*self.disk, HashSet::new());
        let mut found = BTreeMap::<_, (Skill, PathBuf)>::new();
        for file in
            self.folders.iter().flat_map(|it| search::skill_files(disk, it, &mut seen, watch))
        {
            let skill = match Skill::read(disk, &file) {
                Ok(skill) => skill,
                Err(error) => {
                    disk.warn(&file, format_args!("this skill is left out: {error:#}"));
                    continue;
                }
            };
            match found.get(&skill.name) {
                // Projects keep a copy for each agent.
                Some((first, _)) if *first == skill => {}
                Some((_, first)) => {
                    let first = disk.name(first);
                    disk.warn(&file, format_args!("this skill is left out: {first} has its name"));
                }
                None if found.len() == MAX_SKILLS => {
                    disk.warn(&file, format_args!("the skills from here on are past {MAX_SKILLS}"));
                    break;
                }
                None => _ = found.insert(skill.name.clone(), (skill, file)),
            }
        }
        found.retain(|_, (skill, _)| !skill.is_hidden);
        found
    }

    fn offer(&self, skill: Skill, file: PathBuf) -> Result<Offer> {
        // So that the user hears of one that is too long before a model loads it.
        skill.text(&self.disk, &file);
        let (disk, path) = (self.disk.clone(), file.clone());
        let read = move || match Skill::read(&disk, &path) {
            Ok(skill) => Ok(skill.text(&disk, &path)),
            Err(error) => Err(error.context(disk.name(&path).to_string())),
        };
        let load = async move |_| task::spawn_blocking(read).await?;
        let registration = self.ctx.register(define_skill(skill.name, &skill.description, load))?;
        Ok(Offer { description: skill.description, file, registration })
    }
}
