//! What a project asks for, in sentences. A change is shown as those that differ.

use std::collections::HashSet;

use dsh_manifest::{Text, Variable};
use dsh_profile::{Asked, Dependency, Member, Model, Pin, Profile, Project};
use dsh_source::npm;
use serde::Serialize;
use serde_json::{Value, json};

use super::plan::{Step, Whence};
use crate::terminal::{BOLD, GREEN, RED, count, plain};

/// The keys that have sentences of their own. Any other is shown as it is written.
const WORDED: [&str; 9] = [
    "name",
    "source",
    "server",
    "allowBuild",
    "config",
    "permissions",
    "granted",
    "revoked",
    "mcp",
];

#[derive(Default, Serialize)]
pub struct Review(Vec<Difference>);

/// In one plugin, or in one section.
#[derive(Serialize)]
struct Difference {
    subject: String,
    removed: Vec<String>,
    added: Vec<String>,
}

impl Review {
    pub fn of(project: &Project, stored: &Profile, steps: &[Step<'_>]) -> Self {
        let (mut review, nothing) = (Self::default(), Asked::default());
        let accepted = stored.project.as_ref().map_or(&nothing, |bond| &bond.accepted);
        for step in steps {
            let is_fetched = matches!(step.whence, Whence::Remote(_));
            let old = step.accepted.as_ref().map(|(it, pin)| of_plugin(it, *pin, pin.is_some()));
            let mut new = of_plugin(&step.member, step.pin, is_fetched);
            new.extend(
                step.commands.iter().map(|it| format!("is set up now, unconfined, by: {it}")),
            );
            let (mut old, accepted) = (old.unwrap_or_default(), step.accepted.as_ref());
            match accepted.and_then(|(_, pin)| *pin) {
                Some(pin) => {
                    old.extend(packages(Some(pin), |_| true));
                    new.extend(packages(step.pin, |_| true));
                }
                // Nobody reads a hundred, but one that passes for another must show.
                None => {
                    new.extend(packages(step.pin, |it| it.to_string().contains(Dependency::ALIAS)))
                }
            }
            review.add(format!("plugin {}", step.member.name), old, new);
        }
        // It could name a registry, and have a variable of the user's sent there.
        let settings = npm::settings_here().filter(|file| file.starts_with(&project.folder));
        if let Some(file) = settings.filter(|_| steps.iter().any(|it| it.installed.is_none())) {
            let sentence =
                format!("runs with the settings in {}, where it is needed", file.display());
            review.add("npm".into(), Vec::new(), vec![sentence]);
        }
        for gone in accepted.plugins.iter().filter(|it| project.asked.member(&it.name).is_none()) {
            review.add(format!("plugin {}", gone.name), vec!["is removed".into()], Vec::new());
        }
        review.add(
            "plugins".into(),
            order(accepted, &project.asked),
            order(&project.asked, accepted),
        );
        for ((subject, old), (_, new)) in
            sections(accepted).into_iter().zip(sections(&project.asked))
        {
            review.add(subject.into(), old, new);
        }
        review
    }

    fn add(&mut self, subject: String, old: Vec<String>, new: Vec<String>) {
        let beyond = |own: &[String], other: &[String]| {
            let other = HashSet::<_>::from_iter(other);
            Vec::from_iter(own.iter().filter(|it| !other.contains(it)).cloned())
        };
        let (removed, added) = (beyond(&old, &new), beyond(&new, &old));
        if !removed.is_empty() || !added.is_empty() {
            self.0.push(Difference { subject, removed, added });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each sentence stays on its line, so that none can pass for another.
    pub fn styled(&self) -> String {
        let mut text = String::new();
        for Difference { subject, removed, added } in &self.0 {
            text += &format!("  {BOLD}{subject}{BOLD:#}\n");
            for (sign, style, sentences) in [('-', RED, removed), ('+', GREEN, added)] {
                for sentence in sentences {
                    text += &format!(
                        "  {style}{sign}{style:#} {}\n",
                        plain(sentence).replace('\n', "\\n")
                    );
                }
            }
        }
        text
    }
}

fn of_plugin(member: &Member, pin: Option<&Pin>, is_fetched: bool) -> Vec<String> {
    let mut all = Vec::from_iter(member.source.iter().map(|source| format!("comes from {source}")));
    all.extend(match pin {
        Some(Pin { pin, version: Some(version), .. }) => Some(format!("at {version}, {pin}")),
        Some(Pin { pin, .. }) => Some(format!("at {pin}")),
        None => is_fetched.then(|| "at whatever that has now".into()),
    });
    if let Some(mut server) = member.server() {
        let mcp = &mut server.mcp;
        // In one sentence, so that a new address shows what it is sent.
        if let Some(url) = mcp.url.take() {
            let headers = std::mem::take(&mut mcp.headers);
            all.push(format!("is the server at {url}{}", with_headers(headers.iter())));
        }
        if let Some(command) = mcp.command.take() {
            let words = [command].into_iter().chain(std::mem::take(&mut mcp.args));
            let quoted =
                |word: String| shlex::try_quote(&word).map_or(json!(word).to_string(), Into::into);
            all.push(format!("runs {}", Vec::from_iter(words.map(quoted)).join(" ")));
        }
        all.extend(as_written(&json!(mcp)));
        all.extend(as_written(&json!(member)["server"]));
        // A default is as good as a setting.
        let defaults = server.config.iter().filter_map(|(key, it)| Some((key, it.get("default")?)));
        all.extend(defaults.map(|(key, value)| format!("has the default {key} = {value}")));
    }
    all.extend(member.allow_build.then(|| "may be built, which runs its code unconfined".into()));
    all.extend(rights(member, is_fetched));
    for (key, value) in &member.config {
        all.push(match Variable::of(value) {
            Some(Variable { name, fallback: None }) => {
                format!("gets your ${name} as its setting {key}")
            }
            _ => format!("has the setting {key} = {value}"),
        });
    }
    all.extend(as_written(&json!(member)));
    all
}

fn packages(pin: Option<&Pin>, is_named: fn(&&Dependency) -> bool) -> Vec<String> {
    let all = pin.map_or(&[][..], |pin| &pin.packages);
    let total = (!all.is_empty()).then(|| format!("with {}", count(all.len(), "pinned package")));
    total.into_iter().chain(all.iter().filter(is_named).map(|it| format!("with {it}"))).collect()
}

fn rights(member: &Member, is_fetched: bool) -> Vec<String> {
    let has = member.adjustments().apply(&member.permissions.clone().unwrap_or_default());
    let bound = match member.permissions {
        Some(_) => "is confined",
        None if is_fetched => "can do all that you can, unless its manifest confines it",
        None => "is not confined, and can do all that you can",
    };
    let revoked =
        member.adjustments().revoked.parts().into_iter().map(|it| format!("may not {it}"));
    let parts = has.parts().into_iter().map(|part| format!("may {part}"));
    [bound.into()].into_iter().chain(parts).chain(revoked).collect()
}

/// Of the plugins that both have, since the earlier of two keeps a tool's name.
fn order(asked: &Asked, other: &Asked) -> Vec<String> {
    let names = asked.plugins.iter().filter(|it| other.member(&it.name).is_some());
    vec![format!(
        "are in the order {}",
        Vec::from_iter(names.map(|it| it.name.as_str())).join(", ")
    )]
}

fn sections(asked: &Asked) -> [(&'static str, Vec<String>); 6] {
    let (whole, embeddings) = (json!(asked), &asked.search.embeddings);
    let mut search = Vec::from_iter(embeddings.base_url.iter().map(|url| {
        format!("sends your tools and queries to {url}{}", with_key(&embeddings.api_key_env))
    }));
    search.extend(embeddings.name.iter().map(|name| format!("name: {name}")));
    [
        ("policy", keys(&whole["policy"]).collect()),
        ("limits", keys(&whole["limits"]).collect()),
        ("model", of_model(asked.model.clone())),
        ("search", search),
        ("log", keys(&whole["log"]).collect()),
        ("sandbox", whole["sandbox"].as_str().map(str::to_owned).into_iter().collect()),
    ]
}

fn of_model(mut model: Model) -> Vec<String> {
    if model == Model::default() {
        return Vec::new();
    }
    let server = model.base_url.take().unwrap_or("dsh's default server".into());
    let key = match model.api_key_env.take() {
        None => ", with your key only if that is its provider's own address".into(),
        named => with_key(&named),
    };
    let headers = with_headers(std::mem::take(&mut model.headers).iter());
    let sending = format!("sends your conversations to {server}{key}{headers}");
    [sending].into_iter().chain(keys(&json!(model))).collect()
}

fn with_key(variable: &Option<String>) -> String {
    variable.iter().map(|name| format!(", with your key ${name}")).collect()
}

fn with_headers<'a>(headers: impl Iterator<Item = (&'a String, &'a Text)>) -> String {
    let header = |(name, text): (&String, &Text)| match text {
        Text::Plain(text) => format!(", with {name}: {text}"),
        Text::Variable { env, prefix } => format!(", with your ${env} in {name}: {prefix}…"),
    };
    headers.map(header).collect()
}

fn as_written(map: &Value) -> Vec<String> {
    let mut rest = map.clone();
    if let Value::Object(rest) = &mut rest {
        rest.retain(|key, _| !WORDED.contains(&key.as_str()));
    }
    keys(&rest).collect()
}

fn keys(map: &Value) -> impl Iterator<Item = String> {
    map.as_object().into_iter().flatten().map(|(key, value)| match value {
        Value::String(text) => format!("{key}: {text}"),
        value => format!("{key}: {value}"),
    })
}
