use anyhow::Result;
use clap::Args;
use dsh_host::{Mode, Options};
use dsh_http::{Access, new_token};
use dsh_os::Stop;
use dsh_profile::ProfileName;
use dsh_web::Setup;
use serde_json::json;

use crate::invocation::Invocation;
use crate::model_options::ModelOptions;
use crate::{browser, listen, terminal};

#[derive(Args)]
pub struct Web {
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port, or 0 for any free one
    #[arg(long, default_value_t = 3080)]
    port: u16,
    /// Another name that this server is reached by
    #[arg(long = "trusted-host", value_name = "HOST")]
    trusted_hosts: Vec<String>,
    /// Don't open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    model: ModelOptions,
}

impl Web {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let mode = self.model.tools()?.unwrap_or_default();
        let own: ProfileName = "web".parse().expect("a constant name");
        let is_usual = |own: &_| dsh.home.has_profile(own) && dsh.project_profile().is_none();
        let name = dsh.profile_name_or(Some(own).filter(is_usual))?;
        dsh.home.read_profile(&name)?;
        let facilities = dsh_agent::facilities(self.model.choice());
        let host = Options { facilities, ..dsh.options(name.clone(), Mode::RESIDENT) };
        let (listener, address) = listen::bind(
            (self.host.trim_matches(['[', ']']), self.port),
            &format!("{}:{}", self.host, self.port),
            "--port",
        )?;
        if let Some(warning) = listen::exposure(address) {
            terminal::warn(&warning);
        }
        let (token, mut stop) = (new_token()?, Stop::listen()?);
        let link = format!("{}/?token={token}", listen::url(address));
        match dsh.json {
            true => terminal::print(json!({ "url": link, "profile": name }))?,
            false => terminal::print(format!("Serving profile {name} at {link}"))?,
        }
        if !self.no_open {
            browser::show(&link);
        }
        let setup = Setup { host, model: self.model.choice(), mode };
        let access = Access::new(Some(token), address, &self.trusted_hosts);
        Ok(dsh_web::serve(setup, listener, access, stop.requested()).await?)
    }
}
