use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use dsh_diagnostic::Diagnostic;
use serde_json::{Value, json};

pub(crate) type Result<T = Json<Value>, E = Error> = std::result::Result<T, E>;

pub(crate) struct Error(pub StatusCode, pub Diagnostic);

impl Error {
    pub fn not_found(cause: Diagnostic) -> Self {
        Self(StatusCode::NOT_FOUND, cause)
    }
}

impl From<Diagnostic> for Error {
    fn from(cause: Diagnostic) -> Self {
        Self(StatusCode::BAD_REQUEST, cause)
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": describe(&self.1) }))).into_response()
    }
}

pub(crate) fn describe(cause: &Diagnostic) -> Value {
    json!({ "message": cause.to_string(), "hint": cause.hint })
}

/// A JSON body, refused in the same form as everything else.
pub(crate) struct Body<T>(pub T);

impl<S: Sync, T> FromRequest<S> for Body<T>
where
    Json<T>: FromRequest<S, Rejection = JsonRejection>,
{
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let parsed = Json::from_request(request, state).await;
        parsed
            .map(|Json(body)| Self(body))
            .map_err(|e| Error(e.status(), Diagnostic::new(e.body_text())))
    }
}
