//! The framing of MCP on stdio, which dsh reads both as a server and as a client.

use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt};

/// Reads a line, or just over `limit` bytes of it. Gives `None` at the end of input.
pub async fn read_line(input: &mut (impl AsyncBufRead + Unpin), limit: usize) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    let count = input.take(limit as u64 + 1).read_until(b'\n', &mut line).await.ok()?;
    (count > 0).then_some(line)
}
