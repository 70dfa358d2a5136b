use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_manifest::Manifest;
use dsh_os::Stop;
use dsh_source::npm::Scripts;
use serde_json::json;

use crate::building::{install_python, run_shown};
use crate::exit::Usage;
use crate::invocation::{Invocation, unless_stopped};
use crate::terminal;

#[derive(Args)]
pub struct Build {
    /// The plugin's folder, or its one file
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Let Python packages that have no wheel be built from source
    #[arg(long)]
    allow_build: bool,
    /// Have Cargo build it unoptimised and with its symbols, for a debugger
    #[arg(long)]
    debug: bool,
}

impl Build {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let manifest = Manifest::read(&self.dir)?;
        for warning in &manifest.warnings {
            terminal::warn(warning);
        }
        let plan = dsh_manifest::Build::plan(&manifest).ok_or_else(|| {
            Diagnostic::new(format!("cannot tell how to build {}", manifest.name))
                .in_file(&manifest.path())
                .hint("give the command in the manifest, such as `build: make`")
        })?;
        if self.debug && !matches!(plan, dsh_manifest::Build::Cargo) {
            let mistake = format!("`--debug` is for Cargo, and this plugin's build is: {plan}");
            return Err(Usage(mistake).into());
        }
        let plan = plan.for_debugger(self.debug);
        let building = async {
            let main = run_shown(&plan, &manifest, Scripts::On).await?;
            install_python(&dsh.home, &manifest, self.allow_build).await?;
            Ok(main)
        };
        let main = unless_stopped(&mut Stop::listen()?, building).await?;
        match dsh.json {
            true => terminal::print_json(&json!({ "name": manifest.name, "main": main })),
            false => terminal::print(format!("Built {}: {}", manifest.name, main.display())),
        }
    }
}
