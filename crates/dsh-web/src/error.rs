use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use dsh_diagnostic::Diagnostic;
use dsh_tool::CallError;
use serde_json::{Value, json};

pub(crate) type Result<T = Json<Value>, E = Error> = std::result::Result<T, E>;

pub(crate) struct Error(pub StatusCode, pub Diagnostic);

impl Error {
    pub fn not_found(cause: Diagnostic) -> Self {
        Self(StatusCode::NOT_FOUND, cause)
    }

    pub fn conflict(cause: Diagnostic) -> Self {
        Self(StatusCode::CONFLICT, cause)
    }
}

impl From<Diagnostic> for Error {
    fn from(cause: Diagnostic) -> Self {
        Self(StatusCode::BAD_REQUEST, cause)
    }
}

/// The budget's refusal.
impl From<CallError> for Error {
    fn from(refusal: CallError) -> Self {
        Self(StatusCode::SERVICE_UNAVAILABLE, Diagnostic::new(refusal))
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
