//! DeepSeek Harness, in a scratch home, with no telemetry and a mock for all that it calls.

use std::collections::HashMap;
use std::env;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

use super::commands::Product;
use super::{installed, node};
use crate::harness::{Dsh, Model, Plugin};
use crate::measure::timed;
use crate::process::MIB;
use crate::profiles::{adding, check_sum};
use crate::web::{self, Site};

pub struct DeepSeek {
    scratch: Dsh,
    model: Model,
}

impl DeepSeek {
    pub const NAME: &str = "DeepSeek Harness";

    pub fn new() -> Self {
        let peer = Self { scratch: Dsh::new(), model: Model::new([]) };
        peer.scratch
            .create(Plugin::package("adder", include_str!("../../peers/harness-plugin.js")));
        // It would also ask the model for a title, which dsh does not.
        peer.scratch
            .write("home/cordis.patch.yml", "- { id: session-title-llm, disabled: true }\n");
        peer.add("headless");
        peer.add("web");
        peer
    }

    fn command(&self, args: &[&str]) -> Command {
        let programs = ["outside/bin", "peers/pnpm/node_modules/.bin"].map(installed);
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(programs.into_iter().chain(env::split_paths(&path))).unwrap();
        let mut command = node(&self.scratch);
        command.arg(installed("peers/node_modules/@deepseek-ai/dsh/lib/bin.js")).args(args);
        command
            .env("PATH", path)
            .env("DSH_TELEMETRY_DISABLED", "1")
            .env("DEEPSEEK_API_KEY", "mock");
        command.env("DEEPSEEK_BASE_URL", self.model.url());
        command.env("DEEPSEEK_SEARCH_BASE_URL", self.model.url());
        // Its plugin commands run pnpm, which must not wait for a registry.
        command.env("pnpm_config_offline", "true").env("pnpm_config_update_notifier", "false");
        command.env("pnpm_config_store_dir", self.scratch.path("store"));
        command
    }

    fn plugin(&self, profile: &str, args: &[&str]) -> (f64, String) {
        timed(self.command(&["plugin", "--profile", profile]).args(args))
    }

    fn add(&self, profile: &str) -> f64 {
        let package = format!("file:{}", self.scratch.path("adder").display());
        let (time, _) = self.plugin(profile, &["add", &package]);
        assert!(self.has_plugin(profile));
        time
    }

    fn has_plugin(&self, profile: &str) -> bool {
        self.scratch.read(format!("home/profiles/{profile}/package.json")).contains("\"adder\"")
    }
}

impl Product for DeepSeek {
    fn manage(&self) -> [f64; 3] {
        let (list, rows) = self.plugin("headless", &["list"]);
        assert!(rows.contains("adder@"), "{rows}");
        let (remove, _) = self.plugin("headless", &["remove", "adder"]);
        assert!(!self.has_plugin("headless"));
        [list, remove, self.add("headless")]
    }

    fn turn(&self) -> f64 {
        self.model.then(adding());
        let (time, answer) = timed(&mut self.command(&["--profile", "headless", "go"]));
        assert_eq!(answer.trim(), "done");
        check_sum(&self.model);
        time
    }

    fn web(&self) -> [f64; 2] {
        let (time, site) = Site::open(&mut self.command(&web::ARGS));
        [time, site.server.pss()]
    }

    /// On disk, without Node and pnpm.
    fn size(&self) -> f64 {
        let files = walkdir::WalkDir::new(installed("peers/node_modules")).into_iter().flatten();
        // pnpm links equal files, which then take space once.
        let files = files.map(|file| file.metadata().unwrap());
        let blocks: HashMap<_, _> = files.map(|file| (file.ino(), file.blocks())).collect();
        (blocks.values().sum::<u64>() * 512) as f64 / MIB
    }
}
