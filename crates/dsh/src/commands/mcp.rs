use std::net::ToSocketAddrs;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use dsh_code::{ToolsMode, in_mode};
use dsh_diagnostic::Diagnostic;
use dsh_host::{Host, Mode, Options};
use dsh_http::{Access, new_token};
use dsh_mcp::http::{Metrics, Settings, serve_http};
use dsh_os::Stop;
use dsh_profile::Profile;
use serde_json::json;

use crate::exit::Usage;
use crate::invocation::Invocation;
use crate::listen;
use crate::terminal::{self, json_log};

const TOKEN: &str = "DSH_MCP_TOKEN";

#[derive(Args)]
pub struct Mcp {
    /// How a client's model reaches the tools: search, native, code or both
    #[arg(long, value_name = "MODE", default_value = "native")]
    tools: ToolsMode,
    /// Serve Streamable HTTP at /mcp on this address, such as 127.0.0.1:3081, instead of stdio
    #[arg(long, value_name = "ADDRESS")]
    http: Option<String>,
    /// Ask for no token; only on a loopback address
    #[arg(long, requires = "http")]
    no_auth: bool,
    /// Another name that this server is reached by
    #[arg(long = "trusted-host", value_name = "HOST", requires = "http")]
    trusted_hosts: Vec<String>,
    /// Refuse requests beyond this many at once
    #[arg(long, value_name = "N", default_value_t = 256, requires = "http", value_parser = clap::value_parser!(u32).range(1..))]
    max_in_flight: u32,
}

impl Mcp {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let mut options = dsh.options(dsh.profile_name()?, Mode::RESIDENT);
        options.workspace = options.workspace.unless_accidental();
        let profile = dsh.home.read_profile(&options.profile)?;
        let scratch = options.home.avoid_read_only()?;
        if scratch.is_some() {
            let message =
                "dsh's folders are read-only, so what plugins store lasts only until it exits";
            match self.http {
                Some(_) => json_log::write("warn", "warning", json!({ "text": message })),
                None => terminal::warn(&Diagnostic::new(message)),
            }
        }
        let mut stop = Stop::listen()?;
        let Some(address) = &self.http else {
            terminal::note(format!("Serving profile {} over MCP on stdio", options.profile));
            let host = in_mode(Host::open(options, profile), self.tools);
            return Ok(dsh_mcp::serve_stdio(&host, stop.requested()).await?);
        };
        self.serve(dsh, address, (options, profile), stop).await
    }

    async fn serve(
        &self,
        dsh: &Invocation,
        address: &str,
        (options, profile): (Options, Profile),
        mut stop: Stop,
    ) -> Result<()> {
        let port = address.trim_start_matches(':').parse::<u16>();
        let address = port.map_or(address.to_owned(), |port| format!("127.0.0.1:{port}"));
        let mut meanings = address.to_socket_addrs().into_iter().flatten();
        if self.no_auth && meanings.any(|address| !address.ip().is_loopback()) {
            return Err(Usage(format!(
                "`--no-auth` is for a loopback address only, and {address} is not one"
            ))
            .into());
        }
        let (listener, address) = listen::bind(&address, &address, "--http")?;
        let given = std::env::var(TOKEN)
            .ok()
            .map(|token| token.trim().to_owned())
            .filter(|token| !token.is_empty());
        let made = (given.is_none() && !self.no_auth).then(new_token).transpose()?;
        let url = format!("{}/mcp", listen::url(address));
        if dsh.json {
            terminal::print(json!({ "url": url, "profile": options.profile, "token": made }))?;
        } else {
            terminal::print(format!("Serving profile {} at {url}", options.profile))?;
            if let Some(token) = &made {
                terminal::print(format!("Bearer token: {token}"))?;
            }
        }
        json_log::write(
            "info",
            "listening",
            json!({ "address": address, "profile": options.profile }),
        );
        if let Some(warning) = listen::exposure(address) {
            json_log::write("warn", "warning", json!({ "text": warning.message }));
        }

        let metrics = Arc::new(Metrics::new(|call| json_log::write("info", "call", call)));
        let counted = metrics.clone();
        let observer = Arc::new(move |event| {
            counted.note(&event);
            json_log::event(event);
        });
        let host = Host::open(Options { observer, ..options }, profile);
        let access =
            Access::new(made.or(given).filter(|_| !self.no_auth), address, &self.trusted_hosts);
        let (max_in_flight, mode) = (self.max_in_flight as usize, self.tools);
        let show = Box::new(move |host| in_mode(host, mode));
        let settings = Settings { access, max_in_flight, metrics, show };
        let stopped = async {
            stop.requested().await;
            json_log::write("info", "draining", json!({}));
        };
        Ok(serve_http(&host, listener, settings, stopped).await?)
    }
}
