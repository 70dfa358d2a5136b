//! A program's time, which stands still while a person is being asked about one of its calls.

use std::sync::Arc;
use std::time::Duration;

use dsh_host::Approver;
use tokio::sync::watch;
use tokio::time::{Instant, timeout};

/// Holds the number of open questions.
#[derive(Default)]
pub(crate) struct Clock(watch::Sender<usize>);

impl Clock {
    pub fn stopped_by(&self, approver: Approver) -> Approver {
        let open = self.0.clone();
        Arc::new(move |petition| {
            open.send_modify(|count| *count += 1);
            let (question, verdict) = (Question(open.clone()), approver(petition));
            Box::pin(async move {
                let _open = question;
                verdict.await
            })
        })
    }

    pub async fn runs_for(&self, mut left: Duration) {
        let mut open = self.0.subscribe();
        loop {
            let start = Instant::now();
            if timeout(left, open.wait_for(|count| *count > 0)).await.is_err() {
                return;
            }
            left = left.saturating_sub(start.elapsed());
            let _ = open.wait_for(|count| *count == 0).await;
        }
    }
}

struct Question(watch::Sender<usize>);

impl Drop for Question {
    fn drop(&mut self) {
        self.0.send_modify(|count| *count -= 1);
    }
}
