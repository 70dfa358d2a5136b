//! Clients' subscriptions to resources. Each is a call that lasts until it is cancelled.

use std::sync::Arc;

use dsh_tool::{Code, Progress};
use dsh_wire::{Method, ToHost};
use rmcp::model::{CustomRequest, ServerNotification, SubscriptionFilter};
use rmcp::{Peer, RoleClient};
use serde_json::json;

use crate::bridge::Bridge;
use crate::callers::Caller;
use crate::exchange::{Failure, is_modern};

struct Subscriber {
    bridge: Arc<Bridge>,
    peer: Peer<RoleClient>,
    call: u64,
}

impl Bridge {
    /// `is_again` if an earlier one has been lost, and with it perhaps an update.
    pub async fn subscribe(
        self: &Arc<Self>,
        peer: &Peer<RoleClient>,
        caller: &Arc<Caller>,
        uri: String,
        is_again: bool,
    ) -> Result<(), Failure> {
        let call = caller.call;
        let agree = || {
            let progress = Progress { done: 0.0, total: 0.0, message: String::new() };
            self.send(&ToHost::Progress { call, progress }, &[]);
            if is_again {
                self.tell_of_update(call, &uri);
            }
        };
        let offer = peer.peer_info().and_then(|it| it.capabilities.resources.as_ref()?.subscribe);
        if offer != Some(true) {
            agree();
            return std::future::pending().await;
        }
        if !is_modern(peer) {
            self.subscribers.lock().insert(call, uri.clone());
            let _subscriber = Subscriber { bridge: self.clone(), peer: peer.clone(), call };
            let request = CustomRequest::new("resources/subscribe", Some(json!({ "uri": uri })));
            self.exchange(peer, caller, request.into()).await?;
            agree();
            return std::future::pending().await;
        }
        let mut wanted = SubscriptionFilter::default();
        wanted.resource_subscriptions = Some(vec![uri.clone()]);
        let mut notices = peer.listen(wanted).await.map_err(|error| self.failure(error, false))?;
        agree();
        while let Ok(Some(notice)) = notices.next().await {
            if let ServerNotification::ResourceUpdatedNotification(update) = notice {
                self.tell_of_update(call, &update.params.uri);
            }
        }
        Err(Some(Code::PluginUnavailable.error("its server has ended the subscription")))
    }

    /// An update may be of a part of what was subscribed to.
    pub fn tell_subscribers(&self, uri: &str) {
        for (call, whole) in self.subscribers.lock().iter() {
            let part = uri.strip_prefix(whole.trim_end_matches('/'));
            if part.is_some_and(|part| part.is_empty() || part.starts_with(['/', '#', '?'])) {
                self.tell_of_update(*call, uri);
            }
        }
    }

    fn tell_of_update(&self, call: u64, uri: &str) {
        let update =
            json!({ "method": "notifications/resources/updated", "params": { "uri": uri } });
        drop(self.request(Some(call), Method::TellClient, &update));
    }
}

impl Drop for Subscriber {
    fn drop(&mut self) {
        let (bridge, peer) = (self.bridge.clone(), self.peer.clone());
        let Some(uri) = bridge.subscribers.lock().remove(&self.call) else { return };
        tokio::spawn(async move {
            if !bridge.subscribers.lock().values().any(|other| *other == uri) {
                let params = Some(json!({ "uri": uri }));
                let request = CustomRequest::new("resources/unsubscribe", params);
                let _ = peer.send_request(request.into()).await;
            }
        });
    }
}
