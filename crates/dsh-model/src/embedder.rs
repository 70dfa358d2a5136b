//! Asks an OpenAI-compatible server for the vectors of texts.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_os::off_thread;
use dsh_profile::Embeddings;
use reqwest::Url;
use reqwest::header::CONTENT_TYPE;
use reqwest::redirect::Policy;
use serde::Deserialize;
use serde_json::json;

use crate::address::Base;
use crate::credentials::{Key, MASK, check_variable_name, foreign_key};
use crate::stream::read_whole;
use crate::vendor::DEEPSEEK_KEY;

const ROUTE: &str = "/embeddings";

/// Its length is 1, so the product of two is their cosine.
pub type Vector = Box<[f32]>;

pub struct Embedder {
    endpoint: Url,
    name: Option<String>,
    key: Option<String>,
    http: reqwest::Client,
}

#[derive(Deserialize)]
struct Reply {
    data: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    #[serde(default)]
    index: usize,
    embedding: Vec<f32>,
}

impl Embedder {
    /// As far as that can be done without the environment that they will be used in.
    pub fn check_settings(settings: &Embeddings) -> Result<()> {
        settings.base_url.as_deref().map(Base::parse).transpose()?;
        settings.api_key_env.as_deref().map_or(Ok(()), check_variable_name)
    }

    pub fn new(settings: &Embeddings) -> Result<Self> {
        let base = settings.base_url.as_deref().ok_or_else(|| {
            Diagnostic::new("`search.embeddings` has no `baseUrl`")
                .hint("give it one with `dsh profile set search.embeddings.baseUrl=URL`")
        })?;
        let endpoint = Base::parse(base)?.without(ROUTE).join(ROUTE);
        let key = match settings.api_key_env.as_deref() {
            Some(DEEPSEEK_KEY) => return Err(Diagnostic { hint: None, ..foreign_key() }),
            Some(name) => Some(Key::read(name)?.value),
            None => None,
        };
        // A redirect could carry the queries to a server that the user never named.
        let http = dsh_http::client(&endpoint, Policy::none())?;
        Ok(Self { endpoint, name: settings.name.clone(), key, http })
    }

    /// What tells its vectors from another model's. Some servers pay no heed to the name.
    pub fn identity(&self) -> String {
        let name = self.name.as_deref().unwrap_or_default();
        format!("{}{} {name}", self.site(), self.endpoint.path())
    }

    /// Without the path or a password, which may hold secrets.
    pub fn site(&self) -> String {
        self.endpoint.origin().ascii_serialization()
    }

    /// One for each text, in their order. It tries once, and sets no deadline.
    pub async fn embed(&self, texts: &[&str]) -> Result<Vec<Vector>> {
        let mut body = json!({ "input": texts });
        if let Some(name) = &self.name {
            body["model"] = json!(name);
        }
        let mut request = self.http.post(self.endpoint.clone()).body(body.to_string());
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        let sent = request.header(CONTENT_TYPE, "application/json").send().await;
        let response = sent.map_err(|error| {
            Diagnostic::new(format!("cannot reach {}: {}", self.site(), dsh_http::cause(&error)))
                .hint("check `search.embeddings.baseUrl`, and that the server is running")
        })?;
        let (status, count) = (response.status(), texts.len());
        let body = read_whole(response).await;
        let vectors = match status.is_success() {
            true => off_thread(move || read(&body, count)).await,
            false => Err(format!("{status}: {}", String::from_utf8_lossy(&body))),
        };
        vectors.map_err(|fault| {
            // Servers echo a wrong key in their errors.
            let fault = self.key.iter().fold(fault, |text, key| text.replace(key, MASK));
            let words = Vec::from_iter(fault.split_whitespace().take(100)).join(" ");
            Diagnostic::new(format!("{} has answered with {words:.300}", self.site()))
                .hint("check that `search.embeddings` names an embedding model, and its server")
        })
    }
}

fn read(body: &[u8], count: usize) -> Result<Vec<Vector>, String> {
    let reply = serde_json::from_slice(body);
    let Reply { mut data } = reply.map_err(|error| format!("no embeddings: {error}"))?;
    if data.len() != count {
        return Err(format!("{} vectors for {count} texts", data.len()));
    }
    data.sort_by_key(|row| row.index);
    let scaled = |Row { embedding, .. }| {
        let length = embedding.iter().map(|x| x * x).sum::<f32>().sqrt();
        let vector = length.is_normal().then(|| embedding.iter().map(|x| x / length).collect());
        vector.ok_or_else(|| "a vector that is empty, zero or infinite".to_owned())
    };
    data.into_iter().map(scaled).collect()
}
