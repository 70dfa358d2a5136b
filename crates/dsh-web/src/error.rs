use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use dsh_diagnostic::{Diagnostic, Trouble};
use dsh_tool::{CallError, Problem};
use serde_json::{Value, json};

pub(crate) type Result<T = Json<Value>, E = Error> = std::result::Result<T, E>;

pub(crate) struct Error {
    status: StatusCode,
    cause: Diagnostic,
    /// What is wrong with a form, field by field.
    problems: Vec<Problem>,
}

impl Error {
    pub fn new(status: StatusCode, cause: Diagnostic) -> Self {
        let usual = match status {
            StatusCode::UNAUTHORIZED => Trouble::NotSignedIn,
            StatusCode::FORBIDDEN => Trouble::ForeignSite,
            StatusCode::NOT_FOUND => Trouble::NotFound,
            StatusCode::CONFLICT => Trouble::Busy,
            StatusCode::PAYLOAD_TOO_LARGE => Trouble::TooLarge,
            StatusCode::SERVICE_UNAVAILABLE => Trouble::NoRoom,
            _ => Trouble::Refused,
        };
        Self { status, cause: cause.or_code(usual), problems: Vec::new() }
    }

    pub fn not_found(cause: Diagnostic) -> Self {
        Self::new(StatusCode::NOT_FOUND, cause)
    }

    pub fn conflict(cause: Diagnostic) -> Self {
        Self::new(StatusCode::CONFLICT, cause)
    }

    /// The refusal of one field of a request.
    pub fn at(path: &str, cause: Diagnostic) -> Self {
        let (path, message, (keyword, expected)) =
            (path.into(), cause.to_string(), Default::default());
        Self::from(cause).with(vec![Problem { path, message, keyword, expected }])
    }

    pub fn required(path: &str) -> Self {
        let mut error = Self::at(path, Diagnostic::new("required"));
        error.cause = error.cause.context(path);
        error.problems[0].keyword = "required".into();
        error
    }

    pub fn with(self, problems: Vec<Problem>) -> Self {
        Self { problems, ..self }
    }
}

impl From<Diagnostic> for Error {
    fn from(cause: Diagnostic) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }
}

/// The budget's refusal.
impl From<CallError> for Error {
    fn from(refusal: CallError) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, Diagnostic::new(refusal))
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut error = describe(&self.cause);
        if !self.problems.is_empty() {
            error["problems"] = json!(self.problems);
        }
        (self.status, Json(json!({ "error": error }))).into_response()
    }
}

pub(crate) fn describe(cause: &Diagnostic) -> Value {
    json!({ "message": cause.to_string(), "hint": cause.hint, "code": cause.code })
}
