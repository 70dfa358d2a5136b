//! What a plugin asks of the host.

use std::sync::Arc;
use std::time::Duration;

use dsh_os::off_thread;
use dsh_tool::{CallError, Code, Form, Output, RawJson};
use dsh_wire::{MAX_TEXT, Method};
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::call::{Call, Requester};
use super::parts::{CALL_BYTES, Pipeline};
use super::passage::Passage;
use super::relay::ClientNews;
use crate::approval::Question;
use crate::blame::Blame;
use crate::caller::{Caller, FrontEnd};
use crate::facilities::{Facilities, Order};
use crate::lifetime::closing;
use crate::link::{Link, Request, RequestHandler};
use crate::load::Recipe;
use crate::payload::{Answered, Arguments, Held};

/// How many of a worker's requests for the model or for sessions run at once. What they read is not
/// counted until it is whole.
const MAX_ORDERS: usize = 4;

impl Pipeline {
    /// Answers the requests of a worker that was made from `recipe`.
    pub fn handler_for(self: &Arc<Self>, recipe: Arc<Recipe>) -> RequestHandler {
        let (pipeline, turns) = (self.clone(), Arc::new(Semaphore::new(MAX_ORDERS)));
        let news = Arc::new(self.client_news());
        Arc::new(move |Request { link, parent, method, body }| {
            let (pipeline, turns, news) = (pipeline.clone(), turns.clone(), news.clone());
            let requester = Requester { recipe: recipe.clone(), link, parent };
            Box::pin(async move {
                match method {
                    Method::CallTool { name } => pipeline.call_for(requester, name, body).await,
                    method => {
                        let answering =
                            pipeline.answer(&requester, method, body.text, &turns, &news);
                        Box::pin(answering).await.unwrap_or_else(Answered::from)
                    }
                }
            })
        })
    }

    async fn call_for(&self, requester: Requester, name: String, args: Arguments) -> Answered {
        // It may have no parent to keep it so.
        let _in_use = requester.link.keep_in_use();
        let person = requester.parent.as_ref().and_then(|parent| parent.person.clone());
        let call = Call { person, ..Call::new(caller_of(&requester), name, args) };
        Passage::new(self, call, Some(requester)).run().await
    }

    async fn answer(
        &self,
        requester: &Requester,
        method: Method,
        params: Vec<u8>,
        turns: &Semaphore,
        news: &ClientNews,
    ) -> Result<Answered, CallError> {
        let Requester { link, recipe, .. } = requester;
        // A question is kept as trees for as long as it is open.
        let growth = if method == Method::AskUser { 32 } else { 1 };
        let _held = link.calls.try_take(CALL_BYTES + growth * params.len())?;
        let value = match method {
            Method::AskUser => self.ask_user(requester, params).await?,
            Method::Complete => {
                let (facilities, order) =
                    self.order(requester, "model", recipe.may(|has| has.model), params)?;
                let _turn = turns.acquire().await;
                facilities.complete(order).await?
            }
            Method::ReadSession => {
                let (facilities, order) =
                    self.order(requester, "sessions", recipe.may(|has| has.sessions), params)?;
                let _turn = turns.acquire().await;
                facilities.read_session(order).await?
            }
            Method::Explain => explain(link, params).await?,
            Method::AskClient | Method::TellClient | Method::AwaitClient => {
                self.reach_client(requester, method, params, news).await?
            }
            Method::CallInfo | Method::CallTool { .. } => {
                RawJson::of(&Caller { parent: None, ..caller_of(requester) })
            }
        };
        let held = Held { result: link.calls.try_take(value.as_str().len())?, ..Held::default() };
        Ok(Answered { outcome: Ok(Output { value, content: Vec::new() }), held })
    }

    async fn ask_user(&self, requester: &Requester, params: Vec<u8>) -> Result<RawJson, CallError> {
        if params.len() > MAX_TEXT {
            return Err(
                Code::LimitExceeded.error(format!("a question may have up to {MAX_TEXT} bytes"))
            );
        }
        let form = off_thread(move || Form::parse(&params)).await;
        let form = Arc::new(form.map_err(|cause| Code::InvalidArgs.error(cause))?);
        let lineage = requester.parent.as_ref();
        let Some((lineage, person)) = lineage.and_then(|it| Some((it, it.person.as_ref()?))) else {
            return Err(Code::Denied.error("there is nobody to ask"));
        };
        let (plugin, reply_index) =
            (requester.recipe.manifest.name.clone(), lineage.caller.reply_index);
        let pause = lineage.pauses.as_ref().map(|pauses| pauses.begin());
        let asking = person.answer(Question { plugin, form: form.clone(), reply_index });
        let fields = self.closed.run_until_cancelled(asking).await.ok_or_else(closing)?;
        drop(pause);
        let fields = fields.ok_or_else(|| Code::Denied.error("the user declined to answer"))?;
        off_thread(move || form.answer(fields)).await.map_err(|problems| {
            Code::Denied.error(format!("the user's answer does not fit the question: {problems}"))
        })
    }

    /// Fails for a plugin that lacks `permission`.
    fn order(
        &self,
        requester: &Requester,
        permission: &str,
        is_allowed: bool,
        params: Vec<u8>,
    ) -> Result<(&dyn Facilities, Order), CallError> {
        let (options, plugin) = (&self.options, &requester.recipe.manifest.name);
        if !is_allowed {
            let grant = Blame::grant_command(options, plugin);
            return Err(Code::Denied.error(format!(
                "{plugin} lacks the permission `{permission}`; the user can give it with \
                 `{grant} --{permission}`"
            )));
        }
        let facilities = options.facilities.as_deref().filter(|_| !options.mode.is_offline);
        let facilities =
            facilities.ok_or_else(|| Code::Denied.error("this command has none to give"))?;
        let (home, profile) = (options.home.clone(), options.profile.clone());
        let (limits, session) = (self.limits.borrow().clone(), caller_of(requester).session);
        Ok((facilities, Order { home, profile, limits, session, params }))
    }
}

/// Whom the requester's own calls are made by.
fn caller_of(Requester { recipe, parent, .. }: &Requester) -> Caller {
    match parent {
        Some(parent) => parent.caller.clone(),
        None => {
            Caller { client: Some(recipe.manifest.name.as_str().into()), ..FrontEnd::Plugin.into() }
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Failed {
    text: String,
    #[serde(default)]
    within_ms: u64,
}

async fn explain(link: &Link, params: Vec<u8>) -> Result<RawJson, CallError> {
    // JSON may spell each byte of the text with six.
    let read = match params.len() <= 8 * MAX_TEXT {
        true => serde_json::from_slice(&params).map_err(|error| error.to_string()),
        false => Err(format!("`text` may have up to {MAX_TEXT} bytes")),
    };
    let Failed { text, within_ms } = read.map_err(|cause| Code::InvalidArgs.error(cause))?;
    Ok(RawJson::of(&link.explain(text, Duration::from_millis(within_ms)).await))
}
