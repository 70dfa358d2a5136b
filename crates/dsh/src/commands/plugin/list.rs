use anstyle::Style;
use anyhow::Result;
use clap::Args;
use dsh_host::{Mode, PluginReport, Status, Verify};

use super::change::offerings;
use crate::invocation::{Invocation, with_host};
use crate::terminal::{self, Cell, DIM, GREEN, RED, Table, YELLOW};

#[derive(Args)]
pub struct List {
    /// Load every plugin again, instead of trusting its last load
    #[arg(long)]
    verify: bool,
}

impl List {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let verify = if self.verify { Verify::All } else { Verify::None };
        let host = dsh.host(Mode::ON_DEMAND)?;
        let plugins = with_host(host, async |host| Ok(host.plugins(verify).await?)).await?;
        if dsh.json {
            return terminal::print_json(&plugins);
        }
        let profile = dsh.profile_name()?;
        if plugins.is_empty() {
            return terminal::print(format!(
                "Profile {profile} has no plugins. Add one with `dsh plugin add DIR`."
            ));
        }
        terminal::print(format!("Profile {profile}"))?;
        let mut table = Table::with_heading(&["PLUGIN", "VERSION", "STATUS", "CONFINED", "TOOLS"]);
        for plugin in &plugins {
            table.row([
                Cell::new(&plugin.name),
                Cell::new(plugin.version.as_deref().unwrap_or("-")),
                Cell::styled(plugin.status, colour(plugin.status)),
                Cell::new(confinement(plugin)),
                match &plugin.reason {
                    Some(reason) => Cell::styled(reason, DIM),
                    None if plugin.inert.is_empty() => Cell::new(offerings(plugin)),
                    None => Cell::new(format!(
                        "{} (inert: {})",
                        offerings(plugin),
                        terminal::list(&plugin.inert)
                    )),
                },
            ]);
        }
        table.print()
    }
}

fn confinement(plugin: &PluginReport) -> String {
    let answer = if plugin.confined { "yes" } else { "no" };
    match &plugin.unenforced[..] {
        [] => answer.into(),
        gaps => format!("{answer} (unenforced: {})", terminal::list(gaps)),
    }
}

fn colour(status: Status) -> Style {
    match status {
        Status::Active => GREEN,
        Status::Disabled => DIM,
        Status::Pending => YELLOW,
        Status::Failed => RED,
    }
}
