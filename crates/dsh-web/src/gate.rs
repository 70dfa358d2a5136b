//! Who may come in, and what a page may then do.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use dsh_diagnostic::Diagnostic;
use dsh_http::Access;

use crate::error::Error;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    // Another port of this host is the same site, and its pages' requests carry the cookie.
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

struct Gate {
    access: Access,
    /// Cookies ignore ports, so the name holds ours, and two servers don't sign each other out.
    cookie: String,
}

pub(crate) fn around(routes: Router, access: Access, port: u16) -> Router {
    let gate = Arc::new(Gate { access, cookie: format!("dsh_{port}=") });
    routes.layer(from_fn_with_state(gate, guard))
}

async fn guard(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let mut response = match gate.stop(&request) {
        Some(response) => response,
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

impl Gate {
    /// The response, if the request is to go no further.
    fn stop(&self, request: &Request) -> Option<Response> {
        if let Err(foreign) = self.access.check_site(request.headers()) {
            return Some(Error::new(StatusCode::FORBIDDEN, foreign).into_response());
        }
        let offered = request.uri().query().and_then(|query| query.strip_prefix("token="));
        match offered.filter(|_| request.uri().path() == "/") {
            Some(token) if self.access.is_token(token) => {
                let cookie = format!("{}{token}; HttpOnly; SameSite=Strict; Path=/", self.cookie);
                Some(([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response())
            }
            _ if !request.uri().path().starts_with("/api/") || self.has_cookie(request) => None,
            _ => {
                let cause =
                    Diagnostic::new("not signed in").hint("open the link that `dsh web` printed");
                Some(Error::new(StatusCode::UNAUTHORIZED, cause).into_response())
            }
        }
    }

    fn has_cookie(&self, request: &Request) -> bool {
        let lines = request.headers().get_all(header::COOKIE).iter();
        let lines: Vec<_> = lines.map(|line| String::from_utf8_lossy(line.as_bytes())).collect();
        let cookies = lines.iter().flat_map(|line| line.split(';'));
        cookies
            .filter_map(|cookie| cookie.trim().strip_prefix(&self.cookie))
            .any(|token| self.access.is_token(token))
    }
}
