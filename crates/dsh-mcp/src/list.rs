//! One of the lists that clients ask for, written once for all who ask for the same.

use std::collections::HashMap;
use std::sync::Arc;

use dsh_host::{Account, Encoded, Host};
use dsh_tool::{CallError, CommandDefinition, Definition, ResourceDefinition, ToolName};
use serde::{Serialize, Serializer};
use tokio::sync::{Mutex, MutexGuard, watch};

use crate::listing;

pub(crate) trait Listed: PartialEq + Send + Sync + Sized + 'static {
    fn all(host: &Host) -> impl Future<Output = Vec<Arc<Self>>> + Send;

    /// The member of a result that it is listed in.
    fn member(&self) -> &'static str;

    fn entry(&self) -> impl Serialize;

    /// Whether clients need not hear that it has taken the place of `old`.
    fn stands_for(&self, old: &Self) -> bool {
        self == old
    }
}

pub(crate) struct List<D> {
    host: Host,
    /// Counts the latest, and any earlier one that a client has yet to read.
    account: Account,
    latest: Mutex<Latest<D>>,
    changed: watch::Sender<()>,
}

struct Latest<D> {
    /// `None` until the first look.
    items: Option<Vec<Arc<D>>>,
    /// By member.
    written: HashMap<&'static str, Arc<Encoded>>,
}

struct Entries<D>(Vec<Arc<D>>);

impl<D: Listed> List<D> {
    pub fn new(host: &Host) -> Self {
        Self {
            host: host.clone(),
            account: host.budget().open_account(),
            latest: Mutex::new(Latest { items: None, written: HashMap::new() }),
            changed: watch::Sender::new(()),
        }
    }

    /// A JSON array.
    pub async fn written(&self, member: &'static str) -> Result<Arc<Encoded>, CallError> {
        let mut latest = self.latest().await?;
        if let Some(json) = latest.written.get(member) {
            return Ok(json.clone());
        }
        let items = latest.items.iter().flatten().filter(|item| item.member() == member);
        let entries = Entries(items.cloned().collect());
        let json = Arc::new(self.account.encode(entries, usize::MAX).await?);
        latest.written.insert(member, json.clone());
        Ok(json)
    }

    /// Wakes when a look finds the list changed. A client's request is a look too, so none is left
    /// with a list that has come and gone unannounced.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub async fn look(&self) {
        drop(self.latest().await);
    }

    async fn latest(&self) -> Result<MutexGuard<'_, Latest<D>>, CallError> {
        let mut latest = self.latest.lock().await;
        let items = D::all(&self.host).await;
        // A host that has closed meanwhile offers nothing, and that is no change to announce.
        self.host.ensure_open()?;
        if latest.items.as_ref().is_some_and(|old| !is_same(&items, old)) {
            latest.written.clear();
            self.changed.send_replace(());
        }
        latest.items = Some(items);
        Ok(latest)
    }
}

fn is_same<D: Listed>(new: &[Arc<D>], old: &[Arc<D>]) -> bool {
    new.len() == old.len()
        && new.iter().zip(old).all(|(new, old)| Arc::ptr_eq(new, old) || new.stands_for(old))
}

impl<D: Listed> Serialize for Entries<D> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|item| item.entry()))
    }
}

impl Listed for Definition {
    async fn all(host: &Host) -> Vec<Arc<Self>> {
        host.shown_tools().await
    }

    fn member(&self) -> &'static str {
        "tools"
    }

    fn entry(&self) -> impl Serialize {
        listing::tool(self)
    }

    /// A reloaded tool is a new one, since its schemas may be too large to compare on this thread.
    /// But the host makes `load_skill` anew whenever any plugin changes.
    fn stands_for(&self, old: &Self) -> bool {
        self.name.as_str() == ToolName::LOAD_SKILL && self == old
    }
}

impl Listed for CommandDefinition {
    async fn all(host: &Host) -> Vec<Arc<Self>> {
        host.commands().await.iter().map(|command| command.definition.clone()).collect()
    }

    fn member(&self) -> &'static str {
        "prompts"
    }

    fn entry(&self) -> impl Serialize {
        listing::prompt(self)
    }
}

impl Listed for ResourceDefinition {
    async fn all(host: &Host) -> Vec<Arc<Self>> {
        host.resources().await.iter().map(|resource| resource.definition.clone()).collect()
    }

    fn member(&self) -> &'static str {
        if self.uri.is_some() { "resources" } else { "resourceTemplates" }
    }

    fn entry(&self) -> impl Serialize {
        listing::resource(self)
    }
}
