//! A plugin's settings: declared by its manifest, given by the profile.

use dsh_diagnostic::{Diagnostic, Result, Trouble, nearest};
use dsh_tool::{Assignment, Problem, Schema};
use serde_json::{Map, Value, json};

use crate::as_typed::{find_misspelled, find_strays, implied_by, retype, takes, variable};
use crate::secrets::{Secrets, hide_secrets, unmask};
use crate::variable::Variable;
use crate::yaml::Yaml;
use crate::{Seen, has_credentials, names_secret};

/// The settings that a manifest declares.
#[derive(Debug)]
pub struct Settings {
    pub schema: Schema,
    /// The values in a package's rows, which its worker applies.
    pub(crate) inherited: Map<String, Value>,
    /// For a package, from whoever has loaded it. It types and hides values, and checks none.
    pub seen: Option<Seen>,
}

/// What `apply` gets.
#[derive(Debug, PartialEq)]
pub struct Config {
    pub values: Value,
    pub secrets: Secrets,
}

impl Settings {
    /// Catches a mistyped key. A plugin that declares no settings takes any.
    pub fn check_key(&self, key: &str) -> Result<()> {
        let known: Vec<_> = self.schema.properties().map(|(name, _)| name.as_str()).collect();
        if !known.is_empty() && !known.contains(&key) {
            let hint = match nearest(key, known.iter().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("its settings are: {}", known.join(", ")),
            };
            return Err(Diagnostic::new(format!("there is no setting `{key}`")).hint(hint));
        }
        Ok(())
    }

    /// Catches `secret: "yes"`, which is text, and would leave the setting in plain view.
    pub(crate) fn check_secrets(&self) -> Result<(), String> {
        let mut settings: Vec<_> = self.schema.properties().collect();
        while let Some((name, setting)) = settings.pop() {
            if setting.get("secret").is_some_and(|secret| !secret.is_boolean()) {
                return Err(format!("{name}: `secret` must be true or false"));
            }
            settings.extend(setting["properties"].as_object().into_iter().flatten());
            settings.extend(setting.get("items").map(|items| (name, items)));
        }
        Ok(())
    }

    /// Catches a `default` that its own setting refuses, which no user should have to override.
    pub(crate) fn check_defaults(&self) -> Result<(), String> {
        let mut defaults = json!({});
        fill_defaults(self.schema.as_json(), &mut defaults);
        if defaults.as_object().is_some_and(Map::is_empty) {
            return Ok(());
        }
        let Err(problems) = self.schema.validate_args(defaults) else { return Ok(()) };
        // What is required and has no default is for the user to give.
        match problems.listed.iter().find(|problem| problem.message != "required") {
            Some(problem) if !problem.path.is_empty() => {
                Err(format!("invalid default for {problem}"))
            }
            _ => Ok(()),
        }
    }

    /// The `given` values, each as the type that its setting takes. `typed` is where they are
    /// written, which tells `1.10` from `1.1`.
    pub fn as_meant(&self, given: &Map<String, Value>, typed: Option<&Yaml>) -> Map<String, Value> {
        let (mut values, typed) = (given.clone(), typed.map(Yaml::entries).unwrap_or_default());
        for (key, value) in &mut values {
            let implied = self.inherited_at(key).map(implied_by);
            let schema = implied.as_ref().unwrap_or(&self.schema.as_json()["properties"][key]);
            retype(schema, value, typed.get(key.as_str()));
        }
        values
    }

    /// A warning for each key in `typed` that is no setting.
    pub fn strays(&self, typed: &Yaml) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        find_strays(self.schema.as_json(), typed, &mut warnings);
        find_misspelled(&self.inherited, typed, &mut warnings);
        warnings
    }

    /// Types a value from the command line.
    pub fn assign(&self, Assignment { key, text }: &Assignment) -> Result<(String, Value)> {
        self.check_key(key)?;
        let braced = text.starts_with('{') && text.len() < 300;
        let reference = braced.then(|| serde_yaml::from_str(text).ok()).flatten();
        let reference = reference.filter(|value| variable(value).is_some());
        Ok((key.clone(), reference.map_or_else(|| self.type_text(key, text), Ok)?))
    }

    fn type_text(&self, key: &str, text: &str) -> Result<Value> {
        let value = match self.inherited_at(key) {
            Some(Value::String(_)) => text.into(),
            _ if self.seen_at(key).is_some_and(|seen| seen["type"] == "string") => text.into(),
            _ => self.schema.type_text(key, text),
        };
        let kept = value.to_string();
        let mut numbers = text.split(|c: char| !c.is_ascii_digit() && !".eE".contains(c));
        match numbers.any(|it| it.len() > 18 && !it.contains(['.', 'e', 'E']) && !kept.contains(it))
        {
            true => Err(Diagnostic::new(format!("`{key}` has an integer of more than 64 bits"))
                .hint("a setting can hold that only as text")),
            false => Ok(value),
        }
    }

    fn seen_at(&self, key: &str) -> Option<&Value> {
        self.seen.as_ref()?.at(key)
    }

    /// Only its worker knows a package's schema, so the value in its row stands in for that.
    fn inherited_at<'a>(&'a self, key: &str) -> Option<&'a Value> {
        let follow = |(name, value): (&String, &'a Value)| {
            let rest = key.strip_prefix(name)?.strip_prefix('.')?;
            value.pointer(&format!("/{}", rest.replace('.', "/")))
        };
        self.inherited.get(key).or_else(|| self.inherited.iter().find_map(follow))
    }

    /// Changes the `given` settings, and checks them: a disabled plugin gets no other check.
    pub fn update(
        &self,
        given: &mut Map<String, Value>,
        set: &Map<String, Value>,
        unset: &[String],
    ) -> Result<()> {
        for key in unset {
            if given.shift_remove(key).is_none() {
                self.check_key(key)?;
            }
        }
        for key in set.keys() {
            self.check_key(key)?;
        }
        let mut all = self.as_meant(given, None);
        all.extend(set.clone());
        given.extend(set.clone());
        self.resolve(&all).map(drop)
    }

    /// What is wrong with the `given` settings, field by field.
    pub fn problems(&self, given: &Map<String, Value>) -> Vec<Problem> {
        let values = self.with_variables(&self.as_meant(given, None)).ok();
        let problems = values.and_then(|values| self.schema.validate_args(values).err());
        problems.map(|problems| problems.listed).unwrap_or_default()
    }

    /// With each `{env: NAME}` read, and the defaults filled in.
    fn with_variables(&self, given: &Map<String, Value>) -> Result<Value> {
        let mut values = given.clone();
        for (key, value) in &mut values {
            let Some(Variable { name, fallback }) = Variable::of(value) else { continue };
            let read = match fallback {
                Some(fallback) => {
                    let set = std::env::var(name).ok().filter(|text| !text.is_empty());
                    Ok(set.unwrap_or_else(|| fallback.into()))
                }
                None => std::env::var(name),
            };
            let text = read.map_err(|error| {
                Diagnostic::new(format!("the setting `{key}` reads ${name}: {error}"))
                    .hint(format!("set {name} where dsh runs"))
            })?;
            *value = self.type_text(key, &text)?;
        }
        let mut values = Value::Object(values);
        fill_defaults(self.schema.as_json(), &mut values);
        Ok(values)
    }

    /// Reads `{env: NAME}` values, fills in defaults and validates.
    pub fn resolve(&self, given: &Map<String, Value>) -> Result<Config> {
        let mut values = self.with_variables(given)?;
        // Most plugins declare no settings, and need not pay for a validator.
        if self.schema.properties().next().is_some() {
            values = self.schema.validate_args(values).map_err(|problems| {
                let mut paths = problems.listed.iter().map(|problem| problem.path.as_str());
                let key = paths.find(|path| !path.is_empty()).unwrap_or("KEY");
                Diagnostic::new(format!("invalid configuration: {problems}"))
                    .code(Trouble::InvalidSettings)
                    .hint(format!(
                        "give `--set {key}=VALUE` with the plugin, or use `dsh plugin config`"
                    ))
            })?;
        }
        let mut secrets = Vec::new();
        hide_secrets(self.schema.as_json(), &mut values.clone(), &mut secrets);
        Ok(Config { values, secrets: Secrets(secrets) })
    }

    /// The settings as they may be printed: with defaults, and without secrets.
    pub fn display(&self, given: &Map<String, Value>) -> Value {
        let mut values = self.in_full(given);
        hide_secrets(self.schema.as_json(), &mut values, &mut Vec::new());
        for (key, value) in values.as_object_mut().into_iter().flatten() {
            hide_secrets(self.seen_at(key).unwrap_or_default(), value, &mut Vec::new());
        }
        values
    }

    /// Whether a setting's value must not be passed on. It errs towards yes: a secret's name or form
    /// counts even where the plugin has declared the setting, and not marked it.
    pub fn holds_secret(&self, key: &str, value: &Value) -> bool {
        let value = match Variable::of(value).map(|variable| variable.fallback) {
            None => value,
            Some(None | Some("")) => return false,
            Some(Some(fallback)) => &fallback.into(),
        };
        let mut shown = json!({ key: value });
        hide_secrets(self.schema.as_json(), &mut shown, &mut Vec::new());
        hide_secrets(self.seen_at(key).unwrap_or_default(), &mut shown[key], &mut Vec::new());
        let is_unmarked = self.schema.as_json()["properties"][key]["secret"] != false;
        if is_unmarked {
            hide_secrets(&Value::Null, &mut shown, &mut Vec::new());
        }
        shown[key] != *value
            || names_secret(key) && value.is_string() && is_unmarked
            || has_credentials(value.as_str().unwrap_or(&value.to_string()))
    }

    /// The schema of a form that edits the `given` settings.
    pub fn form(&self, given: &Map<String, Value>) -> Value {
        let mut schema = self.schema.as_json().clone();
        if let (Some(seen), Value::Object(values)) = (&self.seen, self.in_full(given)) {
            schema["properties"] = seen.with(&values).into();
        }
        schema
    }

    /// Puts the secrets back into values that were edited from what [`Self::display`] gave.
    pub fn unmask(&self, given: &Map<String, Value>, edits: &mut Map<String, Value>) -> Result<()> {
        let (shown, real) = (self.display(given), self.in_full(given));
        for (key, edited) in edits {
            if !unmask(edited, &shown[key], &real[key]) {
                return Err(Diagnostic::new(format!("type the secrets in `{key}` again")));
            }
        }
        Ok(())
    }

    fn in_full(&self, given: &Map<String, Value>) -> Value {
        let given = self.as_meant(given, None);
        let mut values = self.inherited.clone().into_iter().chain(given).collect();
        fill_defaults(self.schema.as_json(), &mut values);
        values
    }
}

fn fill_defaults(schema: &Value, value: &mut Value) {
    for item in value.as_array_mut().into_iter().flatten() {
        fill_defaults(&schema["items"], item);
    }
    let (Some(properties), Value::Object(given)) = (schema["properties"].as_object(), value) else {
        return;
    };
    for (name, property) in properties {
        if let Some(default) = property.get("default")
            && given.get(name).is_none_or(|it| it.is_null() && !takes(property, "null"))
        {
            given.insert(name.clone(), default.clone());
        }
        if let Some(inner) = given.get_mut(name).filter(|inner| variable(inner).is_none()) {
            fill_defaults(property, inner);
        }
    }
}
