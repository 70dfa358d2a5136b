//! The page's files. A debug build reads them from `page/`, so an edit needs no rebuild.

use axum::http::{Uri, header};
use axum::response::IntoResponse;
use dsh_diagnostic::Diagnostic;

use crate::error::{Error, Result};

#[derive(rust_embed::Embed)]
#[folder = "page"]
struct Page;

pub(crate) async fn file(uri: Uri) -> Result<impl IntoResponse> {
    let path = Some(&uri.path()[1..]).filter(|path| !path.is_empty()).unwrap_or("index.html");
    let media_type = match path.rsplit('.').next() {
        Some("html") => Some("text/html; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        Some("css") => Some("text/css; charset=utf-8"),
        Some("svg") => Some("image/svg+xml"),
        _ => None,
    };
    let found = media_type.zip(Page::get(path));
    let (media_type, file) =
        found.ok_or_else(|| Error::not_found(Diagnostic::new("there is no such route")))?;
    Ok(([(header::CONTENT_TYPE, media_type)], file.data))
}
