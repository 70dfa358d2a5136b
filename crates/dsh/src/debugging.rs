//! `--inspect`.

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::Debugging;
use dsh_manifest::{Kind, Manifest};
use dsh_os::Stop;
use dsh_profile::Home;
use dsh_source::python::Installation;

use crate::invocation::unless_stopped;
use crate::terminal;

#[derive(Args)]
pub struct Inspect {
    /// Wait for a debugger, with no deadlines; Node and Python listen on PORT, or else on a free one
    #[arg(long = "inspect", value_name = "PORT", num_args = 0..=1, require_equals = true, default_missing_value = "0")]
    port: Option<u16>,
}

impl Inspect {
    pub fn is_wanted(&self) -> bool {
        self.port.is_some()
    }

    /// Installs the debugger, where that is dsh's to do.
    pub async fn prepare(&self, home: &Home, manifest: &Manifest) -> Result<Option<Debugging>> {
        let Some(port) = self.port else { return Ok(None) };
        if let Some(debugpy) =
            Installation::of_debugger(home).filter(|_| manifest.kind() == Kind::Python)
        {
            terminal::note("Installing debugpy");
            let installing = async { Ok(debugpy.run(false).await) };
            if let Err(error) = unless_stopped(&mut Stop::listen()?, installing).await? {
                let warning = Diagnostic::new(error.message);
                terminal::warn(&warning.context("the plugin's own Python must have debugpy"));
            }
        }
        Ok(Some(Debugging { plugin: manifest.name.clone(), port }))
    }
}
