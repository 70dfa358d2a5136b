//! A plugin's `dsh.test.yml`.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Manifest;
use dsh_manifest::yaml::{Document, Stray, Yaml, keys_of, misnamed, or_default};
use dsh_profile::{Format, Limits};
use dsh_tool::{Code, Definition, RawJson};
use serde::Deserialize;
use serde_json::{Map, Value, json};

const FILE: &str = "dsh.test.yml";
pub(crate) const MAX_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Cases {
    /// Whether or not there is such a file.
    pub path: PathBuf,
    pub config: Map<String, Value>,
    typed_config: Option<Yaml>,
    pub limits: Limits,
    /// Other plugins to load.
    pub beside: Vec<PathBuf>,
    /// The folder that the workspace starts as a copy of.
    pub workspace: Option<PathBuf>,
    pub calls: Vec<CallCase>,
    pub prompts: Vec<PromptCase>,
    pub warnings: Vec<Diagnostic>,
}

pub struct CallCase {
    pub name: String,
    pub line: usize,
    pub tool: String,
    pub arguments: RawJson,
    pub(crate) expect: Option<RawJson>,
    pub(crate) error: Option<Code>,
    pub(crate) contains: Option<String>,
}

#[derive(Clone)]
pub struct PromptCase {
    pub name: String,
    /// `None` for one that a model has written.
    pub line: Option<usize>,
    pub say: String,
    /// `None` if no tool is to be called.
    pub tool: Option<String>,
    pub(crate) arguments: Option<RawJson>,
}

// Were a mistyped or misplaced `expect` only warned of, its case would pass.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a map with `calls` or `prompts`")]
struct WrittenFile {
    #[serde(rename = "format")]
    _format: Format,
    #[serde(deserialize_with = "or_default")]
    config: Map<String, Value>,
    #[serde(deserialize_with = "or_default")]
    limits: Limits,
    #[serde(deserialize_with = "or_default")]
    beside: Vec<PathBuf>,
    workspace: Option<PathBuf>,
    #[serde(deserialize_with = "or_default")]
    calls: Vec<WrittenCall>,
    #[serde(deserialize_with = "or_default")]
    prompts: Vec<WrittenPrompt>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a case, such as {tool: greet, arguments: {name: Ada}}")]
struct WrittenCall {
    name: Option<String>,
    tool: String,
    #[serde(default, deserialize_with = "or_default")]
    arguments: Map<String, Value>,
    #[serde(default)]
    expect: Value,
    error: Option<Code>,
    contains: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a case, such as {say: Greet Ada, tool: greet}")]
struct WrittenPrompt {
    name: Option<String>,
    say: String,
    tool: Option<String>,
    arguments: Option<Map<String, Value>>,
}

impl Cases {
    /// Where they may be. A script `tools.py` shares its folder, so `tools.test.yml` comes first.
    pub fn places(manifest: &Manifest) -> Vec<PathBuf> {
        let own = manifest.lone.as_ref().map(|script| script.with_extension("test.yml"));
        own.into_iter().chain([manifest.dir.join(FILE)]).collect()
    }

    /// A plugin that has no such file has no cases.
    pub fn of(manifest: &Manifest) -> Result<Self> {
        let places = Self::places(manifest);
        let path = places.iter().find(|place| place.exists()).unwrap_or(&places[0]).clone();
        let mut cases = match Document::read(&path, MAX_BYTES)? {
            Some(document) => Self::parse(&document)?,
            None => Self { path, ..Self::default() },
        };
        cases.warnings.extend(misnamed(&cases.path));
        if let Some(typed) = &cases.typed_config {
            cases.warnings.extend(manifest.settings.strays(typed));
            cases.config = manifest.settings.as_meant(&cases.config, Some(typed));
        }
        Ok(cases)
    }

    pub(crate) fn parse(document: &Document) -> Result<Self> {
        let (yaml, mut warnings) = (Yaml::parse(document, MAX_BYTES)?, Vec::new());
        let file = yaml.read::<Option<WrittenFile>>(meaning, &mut warnings)?.unwrap_or_default();
        let typed = |key| yaml.get(key).map(|list| list.items()).unwrap_or_default();
        let calls = file.calls.into_iter().zip(typed("calls"));
        let prompts = file.prompts.into_iter().zip(typed("prompts"));
        // The SDK's test kit has only a link to the file.
        let real = document.path.canonicalize().unwrap_or_else(|_| document.path.clone());
        let folder = real.parent().unwrap_or(Path::new(""));
        Ok(Self {
            path: document.path.clone(),
            config: file.config,
            typed_config: yaml.get("config"),
            limits: file.limits,
            beside: file.beside.iter().map(|path| folder.join(path)).collect(),
            workspace: file.workspace.map(|path| folder.join(path)),
            calls: calls.map(|(case, typed)| case.checked(&typed)).collect::<Result<_>>()?,
            prompts: prompts.map(|(case, typed)| case.checked(&typed)).collect::<Result<_>>()?,
            warnings,
        })
    }
}

impl WrittenCall {
    fn checked(self, typed: &Yaml) -> Result<CallCase> {
        let expect = typed.get("expect").map(|it| exactly(&self.expect, Some(&it))).transpose()?;
        if expect.is_some() && self.error.is_some() {
            let error = Diagnostic::new("this case has both `expect` and `error`");
            return Err(typed.locate(error.hint("keep one; `contains` checks an error's message")));
        }
        let is_empty = |key, has_value: bool| typed.get(key).filter(|_| !has_value).map(|_| key);
        let has_text = self.contains.as_ref().is_some_and(|text| !text.is_empty());
        if let Some(key) =
            is_empty("error", self.error.is_some()).or(is_empty("contains", has_text))
        {
            let error = Diagnostic::new(format!("`{key}` is empty, so it would check nothing"));
            return Err(typed.locate(error.hint("give it a value, or delete it")));
        }
        let arguments = exactly(&self.arguments.into(), typed.get("arguments").as_ref())?;
        Ok(CallCase {
            name: self.name.unwrap_or_else(|| format!("{} {}", self.tool, arguments.as_str())),
            line: typed.line(),
            tool: self.tool,
            arguments,
            expect,
            error: self.error,
            contains: self.contains,
        })
    }
}

impl WrittenPrompt {
    fn checked(self, typed: &Yaml) -> Result<PromptCase> {
        let refuse = |message, hint: &str| Err(typed.locate(Diagnostic::new(message).hint(hint)));
        if self.say.trim().is_empty() {
            return refuse("this case says nothing", "give `say` what a user would type");
        }
        if typed.get("tool").is_none() {
            return refuse("this case has no `tool`", "name one, or write `tool: null` for none");
        }
        if self.tool.is_none() && self.arguments.is_some() {
            return refuse(
                "this case has `arguments` for no tool",
                "name the tool, or delete them",
            );
        }
        let arguments =
            self.arguments.map(|it| exactly(&it.into(), typed.get("arguments").as_ref()));
        Ok(PromptCase {
            name: self.name.unwrap_or_else(|| self.say.clone()),
            line: Some(typed.line()),
            say: self.say,
            tool: self.tool,
            arguments: arguments.transpose()?,
        })
    }
}

impl PromptCase {
    /// Catches a mistyped parameter.
    pub fn check_arguments(&self, tool: &Definition) -> Result<()> {
        let mut members = self.arguments.iter().flat_map(|it| it.root().members());
        let stray = members.find_map(|(key, _)| tool.input_schema.undeclared(&key.as_str()?));
        stray.map_or(Ok(()), |error| Err(error.context(&tool.name)))
    }

    /// What a model has written, in the hope of the same call as `tool` with `arguments`.
    pub(crate) fn by_model(say: String, tool: Option<String>, arguments: Option<RawJson>) -> Self {
        Self { name: say.clone(), line: None, say, tool, arguments }
    }
}

/// `value` with each number as it was `typed`, since a tree cannot hold the long ones.
fn exactly(value: &Value, typed: Option<&Yaml>) -> Result<RawJson> {
    RawJson::parse(spelled(value, typed).into(), "it", Code::InvalidArgs).map_err(|error| {
        let error = Diagnostic::new(error.message);
        typed.map_or(error.clone(), |typed| typed.locate(error))
    })
}

fn spelled(value: &Value, typed: Option<&Yaml>) -> String {
    match value {
        Value::Object(members) => {
            let typed = typed.map(Yaml::entries).unwrap_or_default();
            let member = |(key, value): (&String, _)| {
                format!("{}:{}", json!(key), spelled(value, typed.get(key.as_str())))
            };
            format!("{{{}}}", Vec::from_iter(members.iter().map(member)).join(","))
        }
        Value::Array(items) => {
            let typed = typed.map(Yaml::items).unwrap_or_default();
            let items = items.iter().enumerate().map(|(at, item)| spelled(item, typed.get(at)));
            format!("[{}]", Vec::from_iter(items).join(","))
        }
        scalar => {
            let is_number = |text: &&str| text.parse::<serde_json::Number>().is_ok();
            let spelling = typed.and_then(Yaml::plain).filter(is_number);
            spelling.map_or_else(|| scalar.to_string(), str::to_owned)
        }
    }
}

fn meaning(stray: &Stray<'_>) -> Option<String> {
    let synonyms: [(_, &[_]); 5] = [
        ("arguments", &["args", "params", "parameters", "input"]),
        ("expect", &["result", "returns", "output", "value"]),
        ("say", &["prompt", "text", "user"]),
        ("calls", &["cases", "tests"]),
        ("config", &["settings"]),
    ];
    stray.synonym(&synonyms).or_else(|| {
        stray.belongs(&[
            ("in a case of `calls`", keys_of::<WrittenCall>()),
            ("in a case of `prompts`", keys_of::<WrittenPrompt>()),
            ("at the top of the file", keys_of::<WrittenFile>()),
        ])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Cases> {
        Cases::parse(&Document { path: FILE.into(), text: text.into() })
    }

    #[test]
    fn numbers_stay_as_they_were_typed() {
        let text =
            "calls: [{tool: t, arguments: {a: [123456789012345678901234567890, 1.10, 0x10]}}]";
        let arguments = &parse(text).unwrap().calls[0].arguments;
        assert_eq!(arguments.as_str(), r#"{"a":[123456789012345678901234567890,1.10,16]}"#);
    }

    #[test]
    fn any_text_is_read_or_refused_with_its_place() {
        let pieces = "calls:|prompts:|config:|\n|\n  - |\n    |{|}|[|]|, |tool: t|tool: null|say: 好|\
            expect: |arguments: |error: DENIED|1e999|&a |*a|<<: |~|'|：";
        let (pieces, mut random) = (Vec::from_iter(pieces.split('|')), fastrand::Rng::with_seed(1));
        let mut read = 0;
        for _ in 0..3000 {
            let mut text =
                String::from(["calls:\n  - tool: t", "prompts:\n  - say: x"][random.usize(..2)]);
            text.extend((0..random.usize(..6)).map(|_| pieces[random.usize(..pieces.len())]));
            match parse(&text) {
                Ok(cases) => read += cases.calls.len() + cases.prompts.len(),
                Err(error) => assert!(error.place.is_some(), "{text:?}: {error}"),
            }
        }
        assert!(read > 100, "{read}");
    }
}
