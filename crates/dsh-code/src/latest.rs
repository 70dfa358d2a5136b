//! The offer that a server's clients get, which follows the host.

use std::sync::Arc;

use dsh_host::{Answered, Call, Facade, Host};
use dsh_os::off_thread;
use dsh_tool::Definition;
use futures_util::future::BoxFuture;
use tokio::sync::{Mutex, watch};

use crate::definition;
use crate::mode::ToolsMode;
use crate::offer::Offer;
use crate::program::Audience;
use crate::scope::{answer, forward};

/// The host, with its tools shown to clients in that mode.
pub fn in_mode(host: Host, mode: ToolsMode) -> Host {
    if mode == ToolsMode::Native {
        return host;
    }
    host.behind(Latest { host: host.clone(), mode, kept: Mutex::default() })
}

struct Latest {
    host: Host,
    mode: ToolsMode,
    /// With what tells of any change since it was made.
    kept: Mutex<Option<(Arc<Made>, watch::Receiver<()>)>>,
}

struct Made {
    offer: Arc<Offer>,
    definitions: Vec<Arc<Definition>>,
}

impl Latest {
    async fn made(&self) -> Arc<Made> {
        let mut kept = self.kept.lock().await;
        if let Some((made, changes)) = &*kept
            && !changes.has_changed().unwrap_or_default()
        {
            return made.clone();
        }
        let (old, changes) = (kept.as_ref().map(|it| it.0.clone()), self.host.tools_changed());
        let mut offer = Offer::of(&self.host, self.mode).await;
        let made = off_thread(move || {
            if let Some(old) = old {
                // A plugin that starts or reloads mostly registers what it had.
                if old.offer.tools == offer.tools {
                    return old;
                }
                offer.finder = old.offer.finder.clone();
            }
            Arc::new(Made { definitions: offer.definitions(), offer: Arc::new(offer) })
        });
        kept.insert((made.await, changes)).0.clone()
    }
}

/// Only what needs all the tools waits until they are known.
impl Facade for Latest {
    fn definitions(&self) -> BoxFuture<'_, Vec<Arc<Definition>>> {
        Box::pin(async {
            match self.mode {
                ToolsMode::Search => definition::for_search(),
                _ => self.made().await.definitions.clone(),
            }
        })
    }

    fn owns(&self, name: &str) -> bool {
        self.mode.owns(name)
    }

    fn answer(&self, call: Call) -> BoxFuture<'_, Answered> {
        if self.mode.forwards(&call.name) {
            return Box::pin(forward(&self.host, call));
        }
        if self.mode == ToolsMode::Both && !self.owns(&call.name) {
            return Box::pin(self.host.answer(call));
        }
        Box::pin(async {
            let offer = self.made().await.offer.clone();
            answer(&self.host, offer, Audience::default(), call).await
        })
    }
}
