//! Definitions as TypeScript declarations.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::Definition;

/// How far `$ref`s are followed before a type becomes `unknown`, which ends a recursive one.
const MAX_REFERENCES: usize = 3;

/// Declares `tools`, an object with an async method for each tool.
pub fn typescript<'a>(tools: impl IntoIterator<Item = &'a Definition>) -> String {
    let mut text = String::from("declare const tools: {\n");
    for tool in tools {
        let type_of = |root| Scope { root, indent: 1, references: 0 }.type_of(root);
        let input = tool.input_schema.as_json();
        let optional =
            if input["required"].as_array().is_none_or(Vec::is_empty) { "?" } else { "" };
        let output = tool.output_schema.as_ref().map_or("any".into(), |s| type_of(s.as_json()));
        text += &comment(&tool.description, "  ");
        let _ = writeln!(
            text,
            "  {}(args{optional}: {}): Promise<{output}>;",
            tool.name,
            type_of(input)
        );
    }
    text + "};"
}

fn comment(text: &str, indent: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    // A glob such as `**/*.md` would end a block, and must reach the model as it is.
    if text.contains("*/") {
        let lines = text.split(['\n', '\r', '\u{2028}', '\u{2029}']);
        return lines.map(|line| format!("{indent}// {line}\n")).collect();
    }
    let text = text.replace('\n', &format!("\n{indent} * "));
    format!("{indent}/** {text} */\n")
}

#[derive(Clone, Copy)]
struct Scope<'a> {
    root: &'a Value,
    indent: usize,
    references: usize,
}

impl Scope<'_> {
    fn type_of(self, schema: &Value) -> String {
        let list = |keyword| schema[keyword].as_array().into_iter().flatten();
        let literals = list("enum").chain(schema.get("const")).map(Value::to_string);
        let mut options: Vec<_> = literals.collect();
        if options.is_empty() {
            let names = list("type").chain([&schema["type"]]).filter_map(Value::as_str);
            options.extend(names.map(|name| self.named(name, schema)));
        }
        if options.is_empty() {
            options.extend(list("oneOf").chain(list("anyOf")).map(|form| self.type_of(form)));
            options.extend(self.referred(schema));
        }
        if options.is_empty() { "unknown".into() } else { options.join(" | ") }
    }

    fn referred(self, schema: &Value) -> Option<String> {
        let target = self.root.pointer(schema["$ref"].as_str()?.strip_prefix('#')?)?;
        let inner = Self { references: self.references + 1, ..self };
        (self.references < MAX_REFERENCES).then(|| inner.type_of(target))
    }

    fn named(self, name: &str, schema: &Value) -> String {
        match name {
            "integer" => "number".into(),
            // Its `items` is only for what follows the tuple.
            "array" if schema.get("prefixItems").is_some() => "Array<unknown>".into(),
            "array" => format!("Array<{}>", self.type_of(&schema["items"])),
            "object" => self.object(schema),
            primitive => primitive.into(),
        }
    }

    fn object(self, schema: &Value) -> String {
        let Some(properties) = schema["properties"].as_object().filter(|all| !all.is_empty())
        else {
            return format!("Record<string, {}>", self.type_of(&schema["additionalProperties"]));
        };
        let inner = Self { indent: self.indent + 1, ..self };
        let indent = "  ".repeat(inner.indent);
        let mut text = String::from("{\n");
        for (name, property) in properties {
            let required =
                schema["required"].as_array().is_some_and(|all| all.contains(&json!(name)));
            let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            let key = if is_word { name.clone() } else { json!(name).to_string() };
            let mark = if required { "" } else { "?" };
            text += &comment(property["description"].as_str().unwrap_or_default(), &indent);
            let _ = writeln!(text, "{indent}{key}{mark}: {};", inner.type_of(property));
        }
        text + &"  ".repeat(self.indent) + "}"
    }
}
