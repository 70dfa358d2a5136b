//! The answer to `tools/list`, written once for all the clients that ask for the same tools.

use std::sync::{Arc, Weak};

use dsh_host::{Account, Encoded, Host};
use dsh_tool::{CallError, Definition};
use serde::{Serialize, Serializer};
use tokio::sync::Mutex;

use crate::listing;

pub(crate) struct List {
    /// Counts the latest, and any earlier one that a client has yet to read.
    account: Account,
    latest: Mutex<Option<Written>>,
}

struct Written {
    tools: Vec<Weak<Definition>>,
    json: Arc<Encoded>,
}

struct Tools(Vec<Arc<Definition>>);

impl List {
    pub fn new(host: &Host) -> Self {
        Self { account: host.budget().open_account(), latest: Mutex::default() }
    }

    /// A JSON array.
    pub async fn of(&self, host: &Host) -> Result<Arc<Encoded>, CallError> {
        let mut latest = self.latest.lock().await;
        let tools: Vec<_> =
            host.offered_tools().await.iter().map(|tool| tool.definition.clone()).collect();
        let is_current = |written: &mut Written| {
            written.tools.iter().map(Weak::as_ptr).eq(tools.iter().map(Arc::as_ptr))
        };
        if let Some(current) = latest.take().take_if(is_current) {
            return Ok(latest.insert(current).json.clone());
        }
        let weak = tools.iter().map(Arc::downgrade).collect();
        let json = Arc::new(self.account.encode(Tools(tools), usize::MAX).await?);
        Ok(latest.insert(Written { tools: weak, json }).json.clone())
    }
}

impl Serialize for Tools {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|tool| listing::tool(tool)))
    }
}
