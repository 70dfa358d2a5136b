//! An MCP server as `add` or `import` is given it, with its secrets taken out of its manifest.

use std::path::Path;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Manifest, Piece, PluginName, Text};
use dsh_profile::{Origin, PluginStore, ServerPlugin};
use dsh_source::{Remote, Wanted};
use dsh_tool::is_secret;
use serde_json::{Map, Value, json};

use super::fetch::{fetch, install};

/// Last words of names whose values are no secret, and would garble a server's errors if hidden.
const OPEN_NAMES: &str = "ACCEPT AGENT DATABASE DB DIR DIRECTORY ENCODING ENV FILE HOME HOST LANG \
    LEVEL MODE MODEL NAME PATH PORT PROFILE PROJECT PWD REGION ROOT TIMEOUT TRANSPORT TYPE TZ USER \
    USERNAME VERSION";

#[derive(Clone)]
pub struct Server {
    pub plugin: ServerPlugin,
    /// For the profile.
    pub settings: Map<String, Value>,
    /// What to install and run, in place of a command.
    pub package: Option<Remote>,
}

impl Server {
    pub fn new(name: PluginName) -> Self {
        Self { plugin: ServerPlugin::new(name), settings: Map::new(), package: None }
    }

    /// Declares a setting with about that name, and returns its key.
    pub fn declare(&mut self, name: &str, value: Option<Value>, is_secret: bool) -> String {
        let name = name.trim_start_matches('-').replace(|c| !Piece::fits_key(c), "_");
        let (mut key, mut number) = (name.clone(), 1);
        while key.is_empty()
            || self.plugin.config.contains_key(&key) && self.settings.get(&key) != value.as_ref()
        {
            number += 1;
            key = format!("{name}_{number}");
        }
        let setting = json!({ "type": "string", "required": true, "secret": is_secret });
        self.plugin.config.entry(&key).or_insert(setting);
        self.settings.extend(value.map(|value| (key.clone(), value)));
        key
    }

    /// Returns what stands for `text` in the manifest.
    pub fn hide(&mut self, name: &str, text: &str) -> String {
        Piece::Setting(&self.declare(name, Some(text.into()), true)).to_string()
    }

    pub fn add_variable(&mut self, name: &str, text: &str) {
        let text = Text::Plain(self.without_secrets(name, text));
        self.plugin.mcp.env.insert(name.into(), text);
    }

    pub fn add_header(&mut self, name: &str, text: &str) {
        let text = Text::Plain(self.without_secrets(name, text));
        self.plugin.mcp.headers.insert(name.into(), text);
    }

    /// Hides what follows an option such as `--api-key`, and what a URL has of a login.
    pub fn set_arguments(&mut self, words: &[String]) {
        let mut option = "";
        for word in words {
            let kept = match word.split_once(['=', ':']) {
                _ if is_secret(option) && !word.starts_with('-') => {
                    self.without_secrets(option, word)
                }
                Some((name, value)) if is_credential(name) && !name.contains([' ', '/', '$']) => {
                    let start = &word[..word.len() - value.trim_start().len()];
                    format!("{start}{}", self.without_secrets(name, value.trim_start()))
                }
                _ => self.without_login(word),
            };
            self.plugin.mcp.args.push(kept);
            option = if word.starts_with('-') && !word.contains('=') { word } else { "" };
        }
    }

    pub fn set_url(&mut self, url: &str) {
        self.plugin.mcp.url = Some(self.without_login(url));
    }

    /// A value counts as a secret unless it is plainly none, since any name may hold one.
    fn without_secrets(&mut self, name: &str, text: &str) -> String {
        let pieces = Piece::all_in(text);
        let mut kept = String::new();
        for (index, piece) in pieces.iter().enumerate() {
            let is_joint = |text: &str| {
                pieces.len() > 1 && (text.len() < 4 || text.ends_with(' ') && text.len() < 9)
                    || index > 0 && text.starts_with('/')
            };
            kept += &match piece {
                Piece::Text(text) if !is_joint(text) && !is_open(name, text) => {
                    self.hide(name, text)
                }
                piece => piece.to_string(),
            };
        }
        kept
    }

    fn without_login(&mut self, text: &str) -> String {
        let Some((scheme, rest)) = text.split_once("://") else { return text.into() };
        let (host, path) = rest.split_at(rest.find(['/', '?', ' ']).unwrap_or(rest.len()));
        let mut kept = format!("{scheme}://");
        match host.rsplit_once('@').and_then(|(login, host)| Some((login.split_once(':')?, host))) {
            // A placeholder has a colon too.
            Some(((user, password), host)) if !user.contains('$') => {
                kept += &format!("{user}:{}@{host}", self.without_secrets("password", password));
            }
            _ => kept += host,
        }
        for part in path.split_inclusive(['?', '&']) {
            let pair = part.trim_end_matches(['?', '&']);
            match pair.split_once('=').filter(|(name, _)| is_secret(name)) {
                Some((name, value)) => {
                    let value = self.without_secrets(name, value);
                    kept += &format!("{name}={value}{}", &part[pair.len()..]);
                }
                None => kept += part,
            }
        }
        kept
    }

    /// Puts it in the store. A package stays at the version that `pinned` has.
    pub async fn keep(
        &self,
        store: &PluginStore,
        pinned: Option<&Origin>,
        allow_build: bool,
    ) -> Result<(Manifest, Option<Origin>)> {
        self.check()?;
        let Some(package) = &self.package else {
            return Ok((Manifest::read(&store.keep_server(&self.plugin)?)?, None));
        };
        let wanted = pinned.map_or(Wanted::Present { path: None }, |it| Wanted::Pinned(it, &[]));
        let mut fetched = fetch(store, package, wanted, allow_build).await?;
        fetched.origin.server = Some(self.plugin.clone().into());
        Ok((install(store.home(), store, &fetched, allow_build).await?, Some(fetched.origin)))
    }

    /// Ahead of the manifest's own check, which would point to a file that the user never wrote.
    pub fn check(&self) -> Result<()> {
        let mut whole = self.plugin.mcp.clone();
        whole.command = self.package.as_ref().map(Remote::to_string).or(whole.command);
        whole.check().map_err(Diagnostic::new)
    }
}

/// Whether a variable's name alone shows that it holds no secret.
pub fn is_open_name(name: &str) -> bool {
    let last = name.rsplit(['_', '-']).next().unwrap_or(name).to_uppercase();
    // `MYSQL_PWD` is a password.
    let is_listed =
        OPEN_NAMES.split_whitespace().any(|word| word == last) && !name.ends_with("_PWD");
    is_listed && !is_secret(name)
}

fn is_credential(name: &str) -> bool {
    is_secret(name) || name.eq_ignore_ascii_case("authorization")
}

fn is_open(name: &str, text: &str) -> bool {
    let is_switch = ["0", "1", "true", "false"].contains(&&*text.to_lowercase());
    let is_path = text.starts_with('/') && {
        let top = Path::new(text).ancestors().find(|it| it.parent() == Some("/".as_ref()));
        top.is_none_or(Path::exists)
    };
    text.is_empty()
        || is_switch
        || !is_secret(name) && is_path
        || is_open_name(name) && !text.contains(['@', '=', '?', '{'])
}
