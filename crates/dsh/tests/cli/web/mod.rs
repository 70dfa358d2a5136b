//! The routes of `dsh web`. `outside::browser` tests the page.

mod access;
mod cases;
mod commands;
mod guards;
mod history;
mod jobs;
mod model;
mod plugins;
mod questions;
mod server;
mod sessions;
mod tools;
mod waiting;

use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin, Web};

/// Where the build of [`waiting_build`] leaves the id of its process.
pub const BUILDER: &str = "slow/builder";

/// A plugin that needs no permission, unlike the lab. Its tool is `look`.
pub fn modest() -> Plugin {
    Plugin::defining("lab", [json!({ "name": "look" })])
}

/// A plugin whose build prints a line and never ends.
pub fn waiting_build() -> Plugin {
    let build = "echo $$ > builder; echo compiling; exec sleep 600";
    let manifest = format!("name: slow\nversion: 1.0.0\nmain: built.mjs\nbuild: {build}\n");
    Plugin::script("slow", "source.mjs", "").file("cordis.yml", manifest)
}

/// `dsh web` as a release archive has it, beside this one of its plugins.
pub fn with_bundled(dsh: &Dsh, name: &str) -> Web {
    let installed = dsh.install_with_bundled(name);
    Web::start(dsh.program(installed.to_str().unwrap()).arg("web"))
}

impl Web {
    /// Starts a job, and gives its route.
    #[track_caller]
    pub fn begin_job(&self, wanted: Value) -> String {
        format!("/api/jobs/{}", self.post("/api/jobs", wanted).json()["id"])
    }

    /// The job at that route, once it has stopped running. It must then be in that state.
    #[track_caller]
    pub fn job(&self, route: &str, state: &str) -> Value {
        let own = |all: &Value| {
            let is_it = |job: &&Value| route.ends_with(&format!("/{}", job["id"]));
            all.as_array().unwrap().iter().find(is_it).unwrap().clone()
        };
        let job = own(&self.wait_for("/api/jobs", |all| own(all)["state"] != "running"));
        assert_eq!(job["state"], state, "{job:#}");
        job
    }
}
