//! A frame is two little-endian `u32` lengths, a JSON header and a body. Arguments, results and
//! attachments travel as the body, so they are never escaped.

use std::io::{self, Read, Write};

use dsh_tool::json::SMALL;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::ToHost;

/// Of a worker's frame. It has room for any text that a worker has cut, however that is escaped.
const MAX_HEADER: usize = 1 << 20;

/// All of a frame but its body, which the host may not have room for.
pub struct Head {
    pub message: ToHost,
    pub header_bytes: usize,
    pub body_bytes: usize,
}

pub fn encode(header: &impl Serialize, body: &[u8]) -> Vec<u8> {
    let mut frame = Vec::with_capacity(64 + body.len());
    encode_head(header, body.len(), &mut frame);
    frame.extend_from_slice(body);
    frame
}

/// A large body goes from where it lies.
pub fn write(stream: &mut impl Write, header: &impl Serialize, body: &[u8]) -> io::Result<()> {
    if body.len() < SMALL {
        return stream.write_all(&encode(header, body));
    }
    let mut head = Vec::new();
    encode_head(header, body.len(), &mut head);
    stream.write_all(&head)?;
    stream.write_all(body)
}

/// Appends what goes before a body of that length.
pub fn encode_head(header: &impl Serialize, body_bytes: usize, bytes: &mut Vec<u8>) {
    let start = bytes.len();
    bytes.extend([0; 8]);
    serde_json::to_writer(&mut *bytes, header).expect("a header serializes");
    let lengths = (bytes.len() - start - 8) as u64 | (body_bytes as u64) << 32;
    bytes[start..start + 8].copy_from_slice(&lengths.to_le_bytes());
}

/// Whether all of a frame has come.
pub fn begins_with_frame(bytes: &[u8]) -> bool {
    let is_whole =
        |(lengths, rest): (&_, &[u8])| split(*lengths).iter().sum::<usize>() <= rest.len();
    bytes.split_first_chunk().is_some_and(is_whole)
}

/// Reads a frame from the host, which is trusted.
pub fn read<T: DeserializeOwned>(stream: &mut impl Read) -> io::Result<(T, Vec<u8>)> {
    let mut lengths = [0; 8];
    stream.read_exact(&mut lengths)?;
    let [mut header, mut body] = split(lengths).map(|length| vec![0; length]);
    stream.read_exact(&mut header)?;
    stream.read_exact(&mut body)?;
    Ok((serde_json::from_slice(&header)?, body))
}

/// Reads up to the body of a frame from a worker, whose plugin may have written anything.
pub async fn read_head(stream: &mut (impl AsyncRead + Unpin), max_body: usize) -> io::Result<Head> {
    let mut lengths = [0; 8];
    stream.read_exact(&mut lengths).await?;
    let [header_bytes, body_bytes] = split(lengths);
    if header_bytes > MAX_HEADER || body_bytes > max_body {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "a frame is past the size limit"));
    }
    let mut header = vec![0; header_bytes];
    stream.read_exact(&mut header).await?;
    let message = serde_json::from_slice(&header)
        .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
    Ok(Head { message, header_bytes, body_bytes })
}

fn split(lengths: [u8; 8]) -> [usize; 2] {
    let lengths = u64::from_le_bytes(lengths);
    [lengths as u32 as usize, (lengths >> 32) as usize]
}
