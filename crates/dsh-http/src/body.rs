//! Reads a request's body, once there is room for it.

use std::future::poll_fn;
use std::pin::pin;
use std::time::Duration;

use http_body::Body;
use tokio::time::timeout;

/// How long a request waits for room, and then how long its client has to send it.
const BODY_TIME: Duration = Duration::from_secs(30);
/// One of no stated length is taken to be short, until it is longer than this.
const SHORT: usize = 64 << 10;

pub enum Unread {
    TooLarge,
    /// Or it has broken off.
    TooSlow,
    NoRoom,
}

/// `room` waits until that many bytes may be held, and gives what stands for them.
pub async fn read_body<T, F: Future<Output = T>>(
    body: impl Body<Data: AsRef<[u8]>>,
    limit: usize,
    room: impl Fn(usize) -> F,
) -> Result<(Vec<u8>, T), Unread> {
    let stated = body.size_hint().exact().map(|length| length as usize);
    if stated.is_some_and(|length| length > limit) {
        return Err(Unread::TooLarge);
    }
    let (mut body, mut bytes) = (pin!(body), Vec::new());
    for expected in [stated.unwrap_or(SHORT.min(limit)), limit] {
        let held = timeout(BODY_TIME, room(expected)).await.map_err(|_| Unread::NoRoom)?;
        bytes.reserve_exact(stated.unwrap_or(0));
        let reading = async {
            while bytes.len() <= expected
                && let Some(frame) = poll_fn(|context| body.as_mut().poll_frame(context)).await
            {
                bytes.extend_from_slice(frame.ok()?.data_ref().map_or(&[], AsRef::as_ref));
            }
            Some(())
        };
        timeout(BODY_TIME, reading).await.ok().flatten().ok_or(Unread::TooSlow)?;
        if bytes.len() <= expected {
            return Ok((bytes, held));
        }
    }
    Err(Unread::TooLarge)
}
