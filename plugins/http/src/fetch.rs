//! The tool: from a URL to a page of text, or to an attachment.

use std::sync::Arc;
use std::time::Duration;

use dsh_sdk::prelude::*;
use dsh_sdk::{Network, Tool};
use reqwest::Url;

use crate::address::AddressRule;
use crate::body::Body;
use crate::client::Client;
use crate::html::{self, Page};

const MAX_CHARS: usize = 50_000;
/// How long a body may take to turn into text, once it has come.
const RENDERING: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Config {
    allow_addresses: Vec<String>,
    max_bytes: usize,
    timeout_ms: u64,
    max_redirects: usize,
}

#[derive(Deserialize, JsonSchema)]
struct Args {
    /// What to fetch, such as `https://example.com/page`.
    url: String,
    /// Gives a page's HTML instead of its readable text.
    #[serde(default)]
    raw: bool,
    /// How many characters to skip: the `nextOffset` of an earlier call.
    #[serde(default)]
    offset: usize,
}

#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Fetched {
    /// Where the redirects ended.
    url: String,
    status: u16,
    media_type: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// Absent if the body is binary, and so comes as an attachment.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// Whether there is more than `text` holds.
    truncated: bool,
    /// Where to go on reading. What lies past the size limit cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_offset: Option<usize>,
}

pub fn tool(ctx: &Context) -> Result<Tool> {
    let mut config: Config = ctx.config()?;
    // With a list of hosts the user has chosen each, and only dsh sees their real addresses.
    if ctx.sandbox().is_some_and(|sandbox| matches!(sandbox.network, Network::Hosts(_))) {
        config.allow_addresses.extend(["0.0.0.0/0".into(), "::/0".into()]);
    }
    let rule = AddressRule::allowing(&config.allow_addresses)?;
    let client = Arc::new(Client::new(rule, config.max_redirects));
    let (patience, max_bytes) = (Duration::from_millis(config.timeout_ms), config.max_bytes);
    let tool = define_tool_with_call(
        "http_fetch",
        "Fetches a URL with GET, and gives the status and up to 50,000 characters of the body. HTML \
         becomes readable text with its links; an image or other binary file becomes an attachment. \
         Call it when you need what a public web page or API says. It runs no JavaScript.",
        async move |args, call| fetch(&client, patience, max_bytes, args, call).await,
    );
    Ok(tool.output_schema::<Fetched>().read_only().open_world(true).timeout(patience + RENDERING))
}

async fn fetch(
    client: &Client,
    patience: Duration,
    max_bytes: usize,
    args: Args,
    call: Call,
) -> Result<Fetched> {
    let url = Url::parse(&args.url).map_err(|error| {
        Code::InvalidArgs.error(format!("url: {error}; give all of it, as in https://example.com/"))
    })?;
    let download = async {
        let response = client.get(url).await?;
        let (url, status) = (response.url().clone(), response.status().as_u16());
        Body::read(response, max_bytes).await.map(|body| (url, status, body))
    };
    let (url, status, body) = tokio::time::timeout(patience, download).await.map_err(|_| {
        let limit = patience.as_millis();
        Code::ToolTimeout.error(format!("the server is too slow: timeoutMs is {limit}"))
    })??;
    let present = move || present(&url, status, body.decompress()?, &args, call);
    tokio::task::spawn_blocking(present).await?
}

fn present(url: &Url, status: u16, body: Body, args: &Args, call: Call) -> Result<Fetched> {
    let media_type = body.media_type().to_owned();
    let fetched = Fetched { url: url.to_string(), status, media_type, ..Fetched::default() };
    let Page { title, text } = match body.text() {
        Some(html) if body.is_html() && !args.raw => html::render(&html, url),
        Some(text) => Page { title: None, text },
        None if body.is_cut => {
            let message = format!("the file is too large: maxBytes is {}", body.bytes.len());
            return Err(Code::LimitExceeded.error(message));
        }
        None => return call.attach(&fetched.media_type, &body.bytes).map(|()| fetched),
    };
    let mut rest = text.chars().skip(args.offset);
    let text = Some(rest.by_ref().take(MAX_CHARS).collect());
    let next_offset = rest.next().map(|_| args.offset + MAX_CHARS);
    let truncated = body.is_cut || next_offset.is_some();
    Ok(Fetched { title, text, truncated, next_offset, ..fetched })
}
