use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use dsh_manifest::Manifest;
use dsh_source::npm::Scripts;

use crate::building::ensure_built;
use crate::invocation::Invocation;
use crate::terminal;

#[derive(Args)]
pub struct Pack {
    /// The plugin's folder, or its one file
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Where to write the archive [default: NAME-VERSION.tgz]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Pack {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let manifest = Manifest::read(&self.dir)?;
        ensure_built(&dsh.home, &manifest, Scripts::Off).await?;
        let name = manifest.name.as_str().trim_start_matches('@').replace('/', "-");
        let out = self.out.unwrap_or_else(|| format!("{name}-{}.tgz", manifest.version).into());
        let packed = dsh_source::pack(&manifest, &dsh_host::inspect(&manifest)?, &out)?;
        for warning in &packed.warnings {
            terminal::warn(warning);
        }
        if dsh.json {
            return terminal::print_json(&packed);
        }
        for file in &packed.files {
            terminal::note(format!("  {}", file.display()));
        }
        let platform = packed.platform.as_deref().unwrap_or("any platform");
        terminal::print(format!(
            "Packed {} for {platform}: {}#sha256={}",
            manifest.name,
            out.display(),
            packed.sha256
        ))
    }
}
