//! What the model was asked, read the same way in every format.

use std::collections::BTreeMap;

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Chat,
    Responses,
    Anthropic,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Chat, Self::Responses, Self::Anthropic];

    /// As in a profile's `model.api`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chat => "chat",
            Self::Responses => "responses",
            Self::Anthropic => "anthropic",
        }
    }
}

#[derive(Clone)]
pub struct Request {
    pub method: String,
    pub path: String,
    /// By lower-case name.
    pub headers: BTreeMap<String, String>,
    pub body: Value,
    /// The body as it was sent.
    pub bytes: Vec<u8>,
}

impl Request {
    pub fn format(&self) -> Format {
        match self.path.rsplit('/').next() {
            Some("responses") => Format::Responses,
            Some("messages") => Format::Anthropic,
            _ => Format::Chat,
        }
    }

    /// The history as it was sent, which for Responses is a list of items.
    pub fn messages(&self) -> &[Value] {
        items(&self.body[if self.format() == Format::Responses { "input" } else { "messages" }])
    }

    /// As in `user assistant tool`.
    pub fn roles(&self) -> String {
        self.messages().iter().map(|message| text(&message["role"])).collect::<Vec<_>>().join(" ")
    }

    /// The names of the tools on offer.
    pub fn tools(&self) -> Vec<&str> {
        let tools = items(&self.body["tools"]).iter();
        tools.map(|tool| text(&tool.get("function").unwrap_or(tool)["name"])).collect()
    }

    /// The text of each call's result.
    pub fn results(&self) -> Vec<String> {
        self.all("result")
    }

    /// The URL of each image.
    pub fn images(&self) -> Vec<String> {
        self.all("image")
    }

    /// Each signature, and each piece of encrypted reasoning.
    pub fn seals(&self) -> Vec<String> {
        self.all("seal")
    }

    /// The history as lines of `KIND: TEXT`. A kind is a role, `seal`, `call`, `result` or `image`.
    pub fn outline(&self) -> Vec<String> {
        let mut lines = Outline::default();
        lines.content("system", &self.body["system"]);
        lines.content("system", &self.body["instructions"]);
        for message in self.messages() {
            lines.message(message);
        }
        lines.0
    }

    fn all(&self, kind: &str) -> Vec<String> {
        let (lines, start) = (self.outline(), format!("{kind}: "));
        lines.iter().filter_map(|line| Some(line.strip_prefix(&start)?.to_owned())).collect()
    }
}

/// No two formats give one name to different things, so one reader serves them all.
#[derive(Default)]
struct Outline(Vec<String>);

impl Outline {
    fn message(&mut self, message: &Value) {
        match (text(&message["type"]), text(&message["role"])) {
            ("reasoning", _) => self.add("seal", text(&message["encrypted_content"])),
            ("function_call", _) => self.call(&message["name"], text(&message["arguments"])),
            ("function_call_output", _) => self.result(&message["output"]),
            (_, "tool") => self.result(&message["content"]),
            (_, role) => {
                for detail in items(&message["reasoning_details"]) {
                    self.add("seal", text(detail.get("data").unwrap_or(&detail["signature"])));
                }
                self.content(role, &message["content"]);
                for function in items(&message["tool_calls"]).iter().map(|call| &call["function"]) {
                    self.call(&function["name"], text(&function["arguments"]));
                }
            }
        }
    }

    fn content(&mut self, role: &str, content: &Value) {
        if !text(content).is_empty() {
            self.add(role, text(content));
        }
        for part in items(content) {
            match text(&part["type"]) {
                "thinking" => self.add("seal", text(&part["signature"])),
                "redacted_thinking" => self.add("seal", text(&part["data"])),
                "tool_use" => self.call(&part["name"], &part["input"].to_string()),
                "tool_result" => self.result(&part["content"]),
                "image" | "image_url" | "input_image" => self.image(part),
                _ => self.add(role, text(&part["text"])),
            }
        }
    }

    fn call(&mut self, name: &Value, arguments: &str) {
        self.add("call", &format!("{} {arguments}", text(name)));
    }

    fn result(&mut self, content: &Value) {
        let words: String = items(content).iter().map(|part| text(&part["text"])).collect();
        self.add("result", content.as_str().unwrap_or(&words));
        for image in items(content).iter().filter(|part| part["text"].is_null()) {
            self.image(image);
        }
    }

    fn image(&mut self, part: &Value) {
        let (url, source) = (&part["image_url"], &part["source"]);
        let inline =
            format!("data:{};base64,{}", text(&source["media_type"]), text(&source["data"]));
        self.add("image", url.as_str().or(url["url"].as_str()).unwrap_or(&inline));
    }

    fn add(&mut self, kind: &str, text: &str) {
        self.0.push(format!("{kind}: {text}"));
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
