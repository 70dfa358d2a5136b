//! What the tasks of a bridge share, and what the server says unasked.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use dsh_os::Socket;
use dsh_tool::Progress;
use dsh_wire::{Load, ToHost};
use parking_lot::Mutex;
use rmcp::model::{ClientConfig, Implementation, ProgressNotificationParam, ProgressToken};
use rmcp::service::NotificationContext;
use rmcp::{ClientHandler, RoleClient};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

pub(crate) struct Bridge {
    pub socket: Mutex<Socket>,
    pub load: Box<Load>,
    pub calls: Mutex<HashMap<u64, CancellationToken>>,
    /// The call that each progress token stands for.
    pub watched: Mutex<HashMap<ProgressToken, u64>>,
    pub list_changed: Notify,
}

impl Bridge {
    pub fn send(&self, message: &ToHost, body: &[u8]) {
        let _ = io::Write::write_all(&mut *self.socket.lock(), &dsh_wire::encode(message, body));
    }

    pub fn warn(&self, text: String) {
        self.send(&ToHost::Log { level: dsh_abi::LOG_WARN, text }, &[]);
    }
}

/// Hears what the server says unasked.
pub(crate) struct Listener(pub Arc<Bridge>);

impl ClientHandler for Listener {
    fn get_info(&self) -> ClientConfig {
        let mut info = ClientConfig::default();
        info.client_info = Implementation::new("dsh", env!("CARGO_PKG_VERSION"));
        info
    }

    async fn on_progress(
        &self,
        report: ProgressNotificationParam,
        _: NotificationContext<RoleClient>,
    ) {
        let Some(call) = self.0.watched.lock().get(&report.progress_token).copied() else { return };
        let message = format!("{:.1000}", report.message.unwrap_or_default());
        let progress =
            Progress { done: report.progress, total: report.total.unwrap_or(0.0), message };
        self.0.send(&ToHost::Progress { call, progress }, &[]);
    }

    async fn on_tool_list_changed(&self, _: NotificationContext<RoleClient>) {
        self.0.list_changed.notify_one();
    }
}
