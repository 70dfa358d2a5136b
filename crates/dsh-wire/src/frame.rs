//! A frame is two little-endian `u32` lengths, a JSON header and a body. Arguments, results and
//! attachments travel as the body, so they are never escaped.

use std::io::{self, Read};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::ToHost;

const MAX_HEADER: usize = 32 << 20;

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
