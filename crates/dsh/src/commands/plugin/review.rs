//! What a plugin asks for, which a page shows before any of its code runs.

use dsh_diagnostic::Result;
use dsh_manifest::{Build, Kind, Manifest, McpServer, Permissions, Runtime, without_credentials};
use dsh_profile::{Origin, PluginEntry, Profile};
use dsh_source::Fetched;
use dsh_tool::Problem;
use dsh_web::Terms;
use serde::Serialize;
use serde_json::{Value, json};

use super::candidate::replaced_in;
use super::fetch::manifest_in;
use super::server::Server;
use crate::terminal::errand;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Proposal {
    name: String,
    version: Option<String>,
    description: String,
    kind: Option<Kind>,
    /// Where it is fetched from, and at which commit or hash.
    from: Option<String>,
    pin: Option<String>,
    /// `None` if it declares none.
    permissions: Option<Permissions>,
    /// The part of those that the profile does not grant, and that an update does not either.
    withheld: Option<Permissions>,
    /// The secret variables that it would see.
    env: Vec<String>,
    /// The command that builds it, unconfined.
    build: Option<String>,
    mcp: Option<McpServer>,
    /// The schema of its settings, and what was wrong with those that were last given.
    settings: Value,
    problems: Vec<Problem>,
    /// The source of the profile's plugin of that name.
    replaces: Option<String>,
    /// What the user has given that one, and this one would have too.
    kept: Permissions,
    kept_settings: Vec<String>,
    /// Whether it has been loaded, confined, which alone shows that it needs `permissions`.
    has_loaded: bool,
}

impl Proposal {
    pub fn of_plugin(manifest: &Manifest, origin: Option<&Origin>) -> Self {
        let build = Build::due(manifest).or(Build::unverifiable(manifest));
        let mcp = match &manifest.runtime {
            Runtime::Mcp(server) => Some(McpServer::clone(server)),
            _ => None,
        };
        Self {
            name: manifest.name.to_string(),
            version: Some(manifest.version.to_string()),
            description: manifest.description.clone(),
            kind: Some(manifest.kind()),
            from: origin.map(|it| without_credentials(&it.from)),
            pin: origin.map(|it| it.pin.clone()),
            permissions: manifest.asks_for(false),
            env: manifest.env.clone(),
            build: build.map(|plan| plan.to_string()),
            mcp,
            ..Self::default()
        }
    }

    /// A package that is only a program, which can declare nothing.
    pub fn of_package(name: &str, from: &str) -> Self {
        Self {
            name: name.into(),
            kind: Some(Kind::Mcp),
            from: Some(from.into()),
            ..Self::default()
        }
    }

    pub fn of_server(name: &str, server: &Server) -> Self {
        let (from, mcp) =
            (server.package.as_ref().map(ToString::to_string), server.plugin.mcp.clone());
        Self {
            name: name.into(),
            kind: Some(Kind::Mcp),
            from,
            mcp: Some(mcp),
            env: server.plugin.env.clone(),
            ..Self::default()
        }
    }

    pub fn of_hooks(name: &str) -> Self {
        let permissions = Some(Permissions { hooks: true, ..Permissions::default() });
        Self { name: name.into(), permissions, has_loaded: true, ..Self::default() }
    }

    /// A new version of a plugin that the profile has.
    pub fn of_update(entry: &PluginEntry, fetched: &Fetched) -> Result<Self> {
        let origin = &fetched.origin;
        let new = match origin.server {
            Some(_) => Self::of_package(entry.name.as_str(), &origin.from).at(origin),
            None => Self::of_plugin(&manifest_in(fetched)?, Some(origin)),
        };
        let has = entry.grant.permissions().map(|granted| entry.adjustments.apply(granted));
        let withheld =
            new.permissions.as_ref().zip(has.as_ref()).and_then(|(asked, has)| asked.beyond(has));
        Ok(Self {
            permissions: new.permissions.clone().or(has),
            withheld,
            kept: entry.adjustments.granted.clone(),
            ..new
        })
    }

    pub fn at(self, Origin { pin, version, .. }: &Origin) -> Self {
        Self { pin: Some(pin.clone()), version: version.clone(), ..self }
    }

    pub fn in_profile(self, profile: &Profile) -> Self {
        let old = profile.entry(&self.name);
        self.in_place_of(old)
    }

    pub fn in_place_of(self, old: Option<&PluginEntry>) -> Self {
        let Some(PluginEntry { resolved, adjustments, .. }) = old else { return self };
        let source = match &resolved.origin {
            Some(origin) => without_credentials(&origin.from),
            None => resolved.source.display().to_string(),
        };
        Self { replaces: Some(source), kept: adjustments.granted.clone(), ..self }
    }

    pub async fn ask(&self) -> Result<Option<Terms>> {
        errand::ask(|| json!([self])).await
    }
}

/// Asks until it is given settings that fit, so that a slip costs no second install.
pub async fn ask_to_add(
    manifest: &Manifest,
    origin: Option<&Origin>,
    profile: &Profile,
) -> Result<Option<Terms>> {
    let settings = &manifest.settings;
    let old = replaced_in(profile, &manifest.name, manifest.source());
    let kept = old.map(|it| it.config_for(settings)).unwrap_or_default();
    let mut proposal = Proposal::of_plugin(manifest, origin).in_place_of(old);
    proposal.kept_settings = old.iter().flat_map(|it| it.wish.config.keys().cloned()).collect();
    proposal.settings = settings.schema.as_json().clone();
    loop {
        let Some(terms) = proposal.ask().await? else { return Ok(None) };
        for key in terms.settings.keys() {
            settings.check_key(key)?;
        }
        proposal.problems =
            settings.problems(&kept.clone().into_iter().chain(terms.settings.clone()).collect());
        if proposal.problems.is_empty() {
            return Ok(Some(terms));
        }
    }
}
