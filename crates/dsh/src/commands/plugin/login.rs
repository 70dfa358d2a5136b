use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Mode, PluginReport, Status, Verify};
use dsh_manifest::{Filling, Manifest, McpServer, PluginName, Runtime};
use dsh_oauth::{Flow, Wish};
use dsh_os::Stop;
use dsh_profile::{PluginEntry, ProfileName};
use serde_json::json;

use super::change::{announce, manifest_of};
use super::name::meant;
use crate::invocation::{Invocation, unless_stopped, variable, with_host};
use crate::{browser, listen, terminal};

#[derive(Args)]
pub struct Login {
    name: String,
    /// Don't open a browser
    #[arg(long)]
    no_open: bool,
    /// How long to wait for the browser
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    timeout: u32,
    /// The port that the browser comes back to, in place of any free one
    #[arg(long)]
    port: Option<u16>,
    /// Ask for this scope, in place of those that the server names
    #[arg(long = "scope", value_name = "SCOPE")]
    scopes: Vec<String>,
    /// The id of an app that you have registered with the authorization server
    #[arg(long, value_name = "ID")]
    client_id: Option<String>,
    /// The variable that holds that app's secret
    #[arg(long, value_name = "NAME", requires = "client_id")]
    client_secret_env: Option<String>,
    /// A client ID metadata document of yours, for a server that takes those
    #[arg(long, value_name = "URL", conflicts_with = "client_id", value_parser = https)]
    client_metadata: Option<String>,
}

fn https(url: &str) -> Result<String, &'static str> {
    url.starts_with("https://").then(|| url.into()).ok_or("it must start with https://")
}

impl Login {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let name = meant(dsh, &self.name)?;
        let refusal = |error: Diagnostic| error.context(format!("cannot log in to {name}"));
        let profile = dsh.profile_name()?;
        let entry = dsh.read_profile(&profile)?.entry_mut(&name, &profile)?.clone();
        let (manifest, login) = find(dsh, &profile, &entry).map_err(refusal)?;
        let (wish, mut stop) = (self.wish()?, Stop::listen()?);
        // Its worker notes what the server asks for.
        let before = try_loading(dsh, &name).await?;
        if before.status == Status::Failed && !login.is_known() {
            return Err(refusal(reason(before)).into());
        }
        let authorizing = async {
            let flow = Flow::begin(login, wish, listen_on).await.map_err(refusal)?;
            self.invite(dsh, &name, &flow)?;
            Ok(flow.finish(Duration::from_secs(self.timeout.into())).await.map_err(refusal)?)
        };
        unless_stopped(&mut stop, authorizing).await?;
        tell_hosts(dsh, &manifest)?;
        let plugin = try_loading(dsh, &name).await?;
        if plugin.status != Status::Active {
            let error = reason(plugin).context(format!("logged in, but cannot load {name}"));
            return Err(error.into());
        }
        if dsh.json {
            terminal::print(
                json!({ "loggedIn": name, "profile": profile, "tools": plugin.tools }),
            )?;
        }
        announce(dsh, format!("Logged in to {name} in profile {profile}"), &plugin)
    }

    fn wish(&self) -> Result<Wish> {
        let mut client_secret = None;
        if let Some(name) = &self.client_secret_env {
            let unset = || {
                Diagnostic::new(format!("${name} is not set")).hint("put the app's secret in it")
            };
            client_secret = Some(variable(name)?.ok_or_else(unset)?);
        }
        Ok(Wish {
            client_id: self.client_id.clone(),
            client_secret,
            client_metadata: self.client_metadata.clone(),
            scopes: self.scopes.clone(),
            port: self.port,
        })
    }

    fn invite(&self, dsh: &Invocation, name: &PluginName, flow: &Flow) -> Result<()> {
        let (url, scopes) = (flow.url.as_str(), flow.scopes());
        if dsh.json {
            terminal::print(json!({ "url": url, "scopes": scopes }))?;
        } else {
            let allowing = format!(", and allow {}", terminal::list(scopes));
            let allowing = if scopes.is_empty() { "" } else { &allowing };
            terminal::note(format!("To log in to {name}{allowing}, visit:"));
            terminal::print(url)?;
        }
        if !self.no_open {
            browser::show(url);
        }
        Ok(())
    }
}

/// It works whatever has become of the plugin's manifest.
pub async fn log_out(dsh: &Invocation, name: PluginName) -> Result<()> {
    let (profile, mut warnings) = (dsh.profile_name()?, Vec::new());
    let entry = dsh.read_profile(&profile)?.entry_mut(&name, &profile)?.clone();
    let folder = dsh.home.login_folder(&profile, &name);
    let refusal = |error: Diagnostic| error.context(format!("cannot log out of {name}"));
    let leaving = async { Ok(dsh_oauth::log_out(&folder, &mut warnings).await.map_err(refusal)?) };
    let had_login = unless_stopped(&mut Stop::listen()?, leaving).await?;
    for warning in &warnings {
        terminal::warn(warning);
    }
    if let (true, Ok(manifest)) = (had_login, manifest_of(dsh, &profile, &entry)) {
        tell_hosts(dsh, &manifest)?;
    }
    match (dsh.json, had_login) {
        (true, _) => terminal::print_json(&json!({ "loggedOut": name, "profile": profile })),
        (false, true) => terminal::print(format!("Logged out of {name} in profile {profile}")),
        (false, false) => terminal::print(format!("Not logged in to {name} in profile {profile}")),
    }
}

/// The manifest of a plugin that can be logged in to, and its login.
fn find(
    dsh: &Invocation,
    profile: &ProfileName,
    entry: &PluginEntry,
) -> Result<(Manifest, dsh_oauth::Login), Diagnostic> {
    let manifest = manifest_of(dsh, profile, entry)?;
    let server = if let Runtime::Mcp(server) = &manifest.runtime { Some(&**server) } else { None };
    let Some(McpServer { url: Some(url), headers, .. }) = server else {
        return Err(Diagnostic::new("it is not an MCP server at a URL"));
    };
    if entry.wish.disabled {
        let hint = format!("run `dsh plugin enable {}`", entry.name);
        return Err(Diagnostic::new("it is disabled").hint(hint));
    }
    let filling = Filling {
        workspace: dsh.workspace.folder()?,
        data: dsh.home.plugin_data(profile, &entry.name),
        plugin: manifest.dir.clone(),
        settings: manifest.settings.resolve(&entry.config_for(&manifest.settings))?.values,
    };
    let folder = dsh.home.login_folder(profile, &entry.name);
    let login = dsh_oauth::Login::new(folder, &filling.fill(url))?;
    if login.has_password() || headers.keys().any(|it| it.eq_ignore_ascii_case("authorization")) {
        let hint = "add it again with no `Authorization` header, and no password in its URL";
        return Err(Diagnostic::new("it has credentials of its own").hint(hint));
    }
    Ok((manifest, login))
}

async fn try_loading(dsh: &Invocation, name: &PluginName) -> Result<PluginReport> {
    let (host, verify) = (dsh.host(Mode::ON_DEMAND)?, Verify::These(vec![name.clone()]));
    let reports = with_host(host, async |host| Ok(host.plugins(verify).await?)).await?;
    // Until a login, nobody knew its tools' names.
    let displaced = reports.iter().filter(|other| other.clashes_with.as_ref() == Some(name));
    for warning in displaced.filter_map(PluginReport::warning) {
        terminal::warn_once(&warning);
    }
    let own = reports.into_iter().find(|report| report.name == *name);
    own.ok_or_else(|| anyhow::anyhow!("{name} has left the profile"))
}

/// What a server offers may depend on who has logged in.
fn tell_hosts(dsh: &Invocation, manifest: &Manifest) -> Result<(), Diagnostic> {
    dsh.home.reloads(manifest.source()).ask()
}

fn listen_on(port: u16) -> Result<tokio::net::TcpListener, Diagnostic> {
    Ok(listen::bind((Ipv4Addr::LOCALHOST, port), &format!("port {port}"), "--port")?.0)
}

fn reason(plugin: PluginReport) -> Diagnostic {
    plugin.reason.unwrap_or_else(|| Diagnostic::new(plugin.status))
}
