//! Resources, which MCP clients read.

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Call, Handler, execute, kind};

/// What a resource holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Content {
    /// Text.
    Text(String),
    /// Anything else.
    File {
        /// Such as `image/png`.
        media_type: String,
        /// The file's content.
        bytes: Vec<u8>,
    },
}

/// The resource at `uri`. The function gets that URI.
pub fn define_resource<F, Fut>(
    name: impl Into<String>,
    uri: impl Into<String>,
    function: F,
) -> Handler<kind::Resource>
where
    F: FnOnce(String, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<Content>> + Send + 'static,
{
    resource(json!({ "name": name.into(), "uri": uri.into() }), function)
}

/// The resources that fit a template such as `notes://{name}`. The function gets the URI asked for.
pub fn define_resource_template<F, Fut>(
    name: impl Into<String>,
    template: impl Into<String>,
    function: F,
) -> Handler<kind::Resource>
where
    F: FnOnce(String, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<Content>> + Send + 'static,
{
    resource(json!({ "name": name.into(), "uriTemplate": template.into() }), function)
}

fn resource<F, Fut>(definition: Value, function: F) -> Handler<kind::Resource>
where
    F: FnOnce(String, Call) -> Fut + Clone + Send + 'static,
    Fut: Future<Output = Result<Content>> + Send + 'static,
{
    #[derive(Deserialize)]
    struct Args {
        uri: String,
    }

    let read = move |Args { uri }, call: Call| async move {
        match function(uri, call).await? {
            Content::Text(text) => Ok(Some(text)),
            Content::File { media_type, bytes } => call.attach(&media_type, bytes).map(|()| None),
        }
    };
    Handler::new("resource", definition, execute::async_body(read))
}

impl Handler<kind::Resource> {
    /// A name to show to people.
    pub fn title(self, title: &str) -> Self {
        self.with("title", title)
    }

    /// What it holds.
    pub fn description(self, description: &str) -> Self {
        self.with("description", description)
    }

    /// Such as `text/markdown`.
    pub fn media_type(self, media_type: &str) -> Self {
        self.with("mimeType", media_type)
    }
}
