//! A plugin's question, one line for each field.

use dsh_host::Question;
use dsh_os::read_typed_line;
use dsh_tool::Form;
use serde_json::{Map, Value};

use super::text::{BOLD, DIM, RED, YELLOW, eprint_styled, plain};

/// Asks again until the answers fit. Gives `None` at Ctrl-D.
pub async fn fill_in(Question { plugin, form, .. }: &Question) -> Option<Map<String, Value>> {
    let mut lead = format!(
        "{YELLOW}?{YELLOW:#} {BOLD}{plugin}{BOLD:#} asks {DIM}(Ctrl-D declines){DIM:#}\n{}\n",
        plain(&form.message)
    );
    if form.schema.properties().next().is_none() {
        let typed = read_line(&format!("{lead}[y/n] ")).await?;
        return (yes_or_no(&typed) == Some(true)).then(Map::new);
    }
    loop {
        let mut fields = Map::new();
        for (name, field) in form.schema.properties() {
            let prompt = std::mem::take(&mut lead) + &plain(&label(form, name, field));
            let typed = read_line(&prompt).await?;
            fields.extend(value_of(form, name, field, typed).map(|value| (name.clone(), value)));
        }
        match form.answer(fields.clone()) {
            Ok(_) => return Some(fields),
            Err(problems) => lead = format!("{RED}✗{RED:#} {}\n", plain(&problems.to_string())),
        }
    }
}

async fn read_line(prompt: &str) -> Option<String> {
    let line = read_typed_line(|| eprint_styled(prompt)).await.unwrap_or_default();
    if !line.ends_with('\n') {
        eprint_styled("\n");
    }
    (!line.is_empty()).then(|| line.trim().to_owned())
}

fn label(form: &Form, name: &str, field: &Value) -> String {
    let own = (!form.is_single()).then_some(name);
    let mut words = Vec::from_iter(field["title"].as_str().or(own).map(str::to_owned));
    words.extend(field["description"].as_str().map(|text| format!("({text})")));
    if let Some(choices) = field["enum"].as_array() {
        let choices = Vec::from_iter(choices.iter().filter_map(Value::as_str));
        words.push(format!("[{}]", choices.join("/")));
    }
    words.extend((field["type"] == "boolean").then(|| "[y/n]".into()));
    words.extend(field.get("default").map(|value| format!("(default {value})")));
    if words.is_empty() { "> ".into() } else { words.join(" ") + ": " }
}

/// An empty line takes the default, or leaves the field out.
fn value_of(form: &Form, name: &str, field: &Value, typed: String) -> Option<Value> {
    if typed.is_empty() {
        return field.get("default").cloned();
    }
    let switch = yes_or_no(&typed).filter(|_| field["type"] == "boolean");
    Some(switch.map_or_else(|| form.schema.type_text(name, &typed), Value::Bool))
}

fn yes_or_no(typed: &str) -> Option<bool> {
    match typed.to_lowercase().as_str() {
        "y" | "yes" | "是" => Some(true),
        "n" | "no" | "否" => Some(false),
        _ => None,
    }
}
