//! Files that tools and users have attached.

use std::path::PathBuf;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use dsh_diagnostic::Diagnostic;

use crate::app::Shared;
use crate::error::{Error, Result};

pub(super) async fn attachment(
    State(app): Shared,
    Path(file): Path<String>,
) -> Result<impl IntoResponse> {
    send(app.home().attachments(), file).await
}

pub(super) async fn of_session(
    State(app): Shared,
    Path((id, file)): Path<(String, String)>,
) -> Result<impl IntoResponse> {
    let store = app.store().await?;
    send(store.folder(&store.find(&id).await.map_err(Error::not_found)?.id), file).await
}

/// Only a file that really is a raster image is shown. The rest, SVG and HTML too, are downloads.
async fn send(folder: PathBuf, file: String) -> Result<impl IntoResponse> {
    let is_name = file.starts_with(|c: char| c.is_ascii_hexdigit()) && !file.contains('/');
    let bytes = if is_name { tokio::fs::read(folder.join(file)).await.ok() } else { None };
    let bytes = bytes.ok_or_else(|| Error::not_found(Diagnostic::new("there is no such file")))?;
    let (media_type, disposition) = match infer::get(&bytes) {
        Some(kind) if infer::is_image(&bytes) => (kind.mime_type(), "inline"),
        _ => ("application/octet-stream", "attachment"),
    };
    let headers = [(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, disposition)];
    Ok((headers, bytes))
}
