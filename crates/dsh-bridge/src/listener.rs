//! Hears what the server says unasked.

use std::sync::Arc;

use dsh_tool::Progress;
use dsh_wire::{Abilities, LogLevel, MAX_TEXT, Method, ToHost};
use rmcp::model::{
    ClientConfig, CustomNotification, CustomRequest, CustomResult, ErrorCode, Implementation,
    ProgressNotificationParam, ResourceUpdatedNotificationParam,
};
use rmcp::service::{NotificationContext, RequestContext};
use rmcp::{ClientHandler, ErrorData, RoleClient};
use serde::Deserialize;
use serde_json::Value;

use crate::bridge::Bridge;
use crate::verbatim::{self, FOR_CLIENT};

type Context = NotificationContext<RoleClient>;

pub(crate) struct Listener(pub Arc<Bridge>);

impl ClientHandler for Listener {
    /// It offers all that any client may, since the server outlasts the call that has started it.
    fn get_info(&self) -> ClientConfig {
        let mut info = ClientConfig::default();
        info.client_info = Implementation::new("dsh", env!("CARGO_PKG_VERSION"));
        let all = Abilities::those(|_| true).capabilities();
        info.capabilities = serde_json::from_value(all).expect("a constant form");
        info
    }

    async fn on_custom_request(
        &self,
        CustomRequest { method, params, .. }: CustomRequest,
        context: RequestContext<RoleClient>,
    ) -> Result<CustomResult, ErrorData> {
        let Some(request) = params.filter(|_| method == FOR_CLIENT) else {
            return Err(ErrorData::new(ErrorCode::METHOD_NOT_FOUND, method, None));
        };
        let answer = context.ct.run_until_cancelled(self.0.answer(request)).await;
        answer.ok_or_else(|| ErrorData::internal_error("it was cancelled", None))?.map(CustomResult)
    }

    async fn on_custom_notification(&self, notification: CustomNotification, _: Context) {
        if let Some(told) = notification.params.filter(|_| notification.method == FOR_CLIENT) {
            self.0.tell(told).await;
        }
    }

    async fn on_progress(&self, report: ProgressNotificationParam, _: Context) {
        let Some(call) = self.0.watched.lock().get(&report.progress_token).copied() else { return };
        let message = format!("{:.1000}", report.message.unwrap_or_default());
        let progress =
            Progress { done: report.progress, total: report.total.unwrap_or(0.0), message };
        self.0.send(&ToHost::Progress { call, progress }, &[]);
    }

    async fn on_resource_updated(&self, update: ResourceUpdatedNotificationParam, _: Context) {
        self.0.tell_subscribers(&update.uri);
    }

    async fn on_tool_list_changed(&self, _: Context) {
        self.0.changes.note();
    }

    async fn on_prompt_list_changed(&self, _: Context) {
        self.0.changes.note();
    }

    async fn on_resource_list_changed(&self, _: Context) {
        self.0.changes.note();
    }
}

impl Bridge {
    /// A log entry that has no client to go to is written to dsh's own log.
    async fn tell(&self, mut notification: Value) {
        let data = &notification["params"]["data"];
        let mut text = data.as_str().map_or_else(|| data.to_string(), str::to_owned);
        if text.len() > MAX_TEXT {
            text.truncate(text.floor_char_boundary(MAX_TEXT));
            notification["params"]["data"] = text.as_str().into();
        }
        // The host refuses one for a call that has ended.
        let tied = verbatim::untie(&mut notification).map(Some);
        if let Some(parent) = tied.or_else(|| self.callers.sole().ok())
            && self.request(parent, Method::TellClient, &notification).await.is_ok()
        {
            return;
        }
        let level = match LogLevel::deserialize(&notification["params"]["level"]) {
            Ok(level) if level >= LogLevel::Warning => dsh_abi::LOG_WARN,
            Ok(_) => dsh_abi::LOG_DEBUG,
            Err(_) => return,
        };
        self.send(&ToHost::Log { level, text }, &[]);
    }
}
