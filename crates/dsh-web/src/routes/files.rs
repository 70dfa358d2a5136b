//! Files that tools and users have attached.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::PathBuf;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use dsh_diagnostic::Diagnostic;
use dsh_os::off_thread;
use tokio_util::io::ReaderStream;

use crate::app::Shared;
use crate::error::{Error, Result};

const PIECE: usize = 64 << 10;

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
    let opened = off_thread(move || open(&folder.join(Some(file).filter(|_| is_name)?)).ok()).await;
    let (file, start, length) =
        opened.ok_or_else(|| Error::not_found(Diagnostic::new("there is no such file")))?;
    let (media_type, disposition) = match infer::get(&start) {
        Some(kind) if infer::is_image(&start) => (kind.mime_type(), "inline"),
        _ => ("application/octet-stream", "attachment"),
    };
    let headers = [(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, disposition)];
    // A piece at a time, so that a client that does not read holds little.
    let body = Body::from_stream(ReaderStream::with_capacity(tokio::fs::File::from(file), PIECE));
    Ok((headers, [(header::CONTENT_LENGTH, length)], body))
}

/// The file, its first bytes and its length.
fn open(path: &std::path::Path) -> io::Result<(File, Vec<u8>, u64)> {
    let (mut file, mut start) = (File::open(path)?, Vec::new());
    (&file).take(PIECE as u64).read_to_end(&mut start)?;
    file.rewind()?;
    let length = file.metadata()?.len();
    Ok((file, start, length))
}
