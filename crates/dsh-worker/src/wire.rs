//! The private protocol between a host and a worker. Both are the same build, so it may change.
//!
//! A frame is two little-endian `u32` lengths, a JSON header and a body. Arguments, results and
//! attachments travel as the body, so they are never escaped.

use std::io::{self, Read};
use std::path::PathBuf;

use dsh_tool::{CallError, Progress};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::io::{AsyncRead, AsyncReadExt};

/// The longest message or log entry that a worker sends; the rest is cut.
pub const MAX_TEXT: usize = 64 << 10;
const MAX_HEADER: usize = 32 << 20;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ToWorker {
    /// Before `Load`: the body is a script, to be run in place of the file at `path`.
    Source {
        path: PathBuf,
    },
    Load(Box<Load>),
    /// The body is the arguments.
    Call {
        call: u64,
        tool: u64,
        /// Whether another call waits for this one.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        nested: bool,
    },
    /// The id also goes down the lifeline, which is read even while the plugin is busy.
    Cancel {
        call: u64,
    },
    /// Answers `CallTool`. The body is the outcome.
    Done {
        request: u64,
    },
    /// Another plugin holds the name of a tool registered after `apply`.
    Refuse {
        tool: u64,
    },
    Unload,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Load {
    pub main: PathBuf,
    /// The rows of a package for DeepSeek Harness, or null.
    pub package: Value,
    /// The MCP server that stands in for the code, or null.
    pub server: Value,
    /// What `apply` gets.
    pub context: Value,
    pub max_args: usize,
    pub max_result: usize,
    pub apply_ms: u64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ToHost {
    /// The body is the definition.
    Register {
        tool: u64,
    },
    Unregister {
        tool: u64,
    },
    /// `apply` has succeeded.
    Ready,
    LoadFailed {
        reason: String,
        hint: Option<String>,
    },
    /// The plugin waits for services that dsh does not have.
    Lacks {
        services: Vec<String>,
    },
    /// The body is a script as it was read, or empty if the file was missing.
    Imported {
        path: PathBuf,
    },
    /// Before `Complete`: the body is the text for a model.
    Render {
        call: u64,
    },
    /// The body is the value.
    Complete {
        call: u64,
    },
    Fail {
        call: u64,
        error: CallError,
    },
    /// The body is the file.
    Attach {
        call: u64,
        media: String,
    },
    Progress {
        call: u64,
        progress: Progress,
    },
    /// The entry thread has seen a `Cancel`, so it is not stuck.
    Noticed {
        call: u64,
    },
    /// A cancelled call is over for the plugin too.
    Ended {
        call: u64,
    },
    /// The body is the arguments. `parent` is 0 for none.
    CallTool {
        request: u64,
        parent: u64,
        name: String,
    },
    Log {
        level: i32,
        text: String,
    },
}

pub fn encode(header: &impl Serialize, body: &[u8]) -> Vec<u8> {
    let mut frame = Vec::with_capacity(64 + body.len());
    frame.extend([0; 8]);
    serde_json::to_writer(&mut frame, header).expect("a header serializes");
    let lengths = (frame.len() - 8) as u64 | (body.len() as u64) << 32;
    frame[..8].copy_from_slice(&lengths.to_le_bytes());
    frame.extend_from_slice(body);
    frame
}

/// Reads a frame from the host, which is trusted.
pub fn read<T: DeserializeOwned>(stream: &mut impl Read) -> io::Result<(T, Vec<u8>)> {
    let mut lengths = [0; 8];
    stream.read_exact(&mut lengths)?;
    let (mut header, mut body) = buffers(lengths, usize::MAX)?;
    stream.read_exact(&mut header)?;
    stream.read_exact(&mut body)?;
    Ok((serde_json::from_slice(&header)?, body))
}

/// Reads a frame from a worker, whose plugin may have written anything to the socket.
pub async fn read_async(
    stream: &mut (impl AsyncRead + Unpin),
    max_body: usize,
) -> io::Result<(ToHost, Vec<u8>)> {
    let mut lengths = [0; 8];
    stream.read_exact(&mut lengths).await?;
    let (mut header, mut body) = buffers(lengths, max_body)?;
    stream.read_exact(&mut header).await?;
    stream.read_exact(&mut body).await?;
    let header = serde_json::from_slice(&header);
    Ok((header.map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?, body))
}

fn buffers(lengths: [u8; 8], max_body: usize) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let lengths = u64::from_le_bytes(lengths);
    let (header, body) = (lengths as u32 as usize, (lengths >> 32) as usize);
    if header > MAX_HEADER || body > max_body {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "a frame is past the size limit"));
    }
    Ok((vec![0; header], vec![0; body]))
}
