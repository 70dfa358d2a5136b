//! A server's base URL, and the routes below it.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_profile::Api;
use reqwest::Url;

/// It has no closing slash, and ends in no route.
#[derive(Clone, PartialEq)]
pub(crate) struct Base(Url);

impl Base {
    /// Gives the format too, if `text` ends in the route of one.
    pub fn of_model(text: &str) -> Result<(Self, Option<Api>)> {
        let whole = Self::parse(text)?;
        let api = Api::ALL.into_iter().find(|api| whole.path().ends_with(route_of(*api)));
        Ok((whole.without(api.map_or("", route_of)), api))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let url = Url::parse(text.trim()).ok();
        let url = url.filter(|url| ["http", "https"].contains(&url.scheme())).ok_or_else(|| {
            Diagnostic::new(format!("`{text}` is not a base URL"))
                .hint("give one such as http://localhost:11434/v1")
        })?;
        Ok(Self(url).without(""))
    }

    pub fn without(&self, ending: &str) -> Self {
        let mut url = self.0.clone();
        url.set_path(self.path().trim_end_matches(ending));
        Self(url)
    }

    pub fn join(&self, route: &str) -> Url {
        let mut url = self.0.clone();
        url.set_path(&format!("{}{route}", self.path()));
        url
    }

    /// Where `api` is spoken.
    pub fn endpoint(&self, api: Api) -> Url {
        self.route(api, route_of(api))
    }

    /// Anthropic's base URL is usually written without its `/v1`.
    pub fn route(&self, api: Api, route: &str) -> Url {
        match api {
            Api::Anthropic => self.without("/v1").join(&format!("/v1{route}")),
            Api::Chat | Api::Responses => self.join(route),
        }
    }

    pub fn url(&self) -> &Url {
        &self.0
    }

    pub fn path(&self) -> &str {
        self.0.path().trim_end_matches('/')
    }

    /// Without the path or a password, which may hold secrets.
    pub fn site(&self) -> String {
        self.0.origin().ascii_serialization()
    }
}

fn route_of(api: Api) -> &'static str {
    match api {
        Api::Chat => "/chat/completions",
        Api::Responses => "/responses",
        Api::Anthropic => "/messages",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_url_may_be_written_with_or_without_its_route() {
        for (written, api, endpoint) in [
            ("http://h/v1/", Api::Chat, "http://h/v1/chat/completions"),
            ("http://h/v1/chat/completions/", Api::Responses, "http://h/v1/responses"),
            ("http://h", Api::Chat, "http://h/chat/completions"),
            ("http://h", Api::Anthropic, "http://h/v1/messages"),
            ("http://h/v1", Api::Anthropic, "http://h/v1/messages"),
            ("http://h/anthropic/v1/messages", Api::Anthropic, "http://h/anthropic/v1/messages"),
            ("http://h/openai?version=1", Api::Responses, "http://h/openai/responses?version=1"),
        ] {
            assert_eq!(Base::of_model(written).unwrap().0.endpoint(api).as_str(), endpoint);
        }
        assert_eq!(Base::of_model("http://h/v1/responses").unwrap().1, Some(Api::Responses));
    }
}
