//! What a plugin asks of the host.

use std::sync::Arc;
use std::time::Duration;

use dsh_os::off_thread;
use dsh_tool::{CallError, Code, Form, Output, RawJson};
use dsh_wire::{MAX_TEXT, Method};
use serde::Deserialize;

use super::call::{Call, Requester};
use super::parts::Pipeline;
use super::passage::Passage;
use crate::approval::Question;
use crate::blame::Blame;
use crate::caller::{Caller, FrontEnd};
use crate::facilities::{Facilities, Order};
use crate::lifetime::closing;
use crate::link::{Link, Request, RequestHandler};
use crate::load::Recipe;
use crate::payload::{Answered, Arguments, Held};

impl Pipeline {
    /// Answers the requests of a worker that was made from `recipe`.
    pub fn handler_for(self: &Arc<Self>, recipe: Arc<Recipe>) -> RequestHandler {
        let pipeline = self.clone();
        Arc::new(move |Request { link, parent, method, body }| {
            let (pipeline, requester) =
                (pipeline.clone(), Requester { recipe: recipe.clone(), link, parent });
            Box::pin(async move { pipeline.answer_request(requester, method, body).await })
        })
    }

    async fn answer_request(
        &self,
        requester: Requester,
        method: Method,
        body: Arguments,
    ) -> Answered {
        let value = match method {
            Method::CallTool { name } => {
                let person = requester.parent.as_ref().and_then(|parent| parent.person.clone());
                let call = Call { person, ..Call::new(caller_of(&requester), name, body) };
                return Passage::new(self, call, Some(requester)).run().await;
            }
            Method::CallInfo => Ok(RawJson::of(&caller_behind(&requester))),
            Method::AskUser => self.ask_user(&requester, body.text).await,
            Method::Complete => {
                let is_allowed = requester.recipe.may(|has| has.model);
                let order = self.order(&requester, "model", is_allowed, body.text);
                async { order.map(|(to, order)| to.complete(order))?.await }.await
            }
            Method::ReadSession => {
                let is_allowed = requester.recipe.may(|has| has.sessions);
                let order = self.order(&requester, "sessions", is_allowed, body.text);
                async { order.map(|(to, order)| to.read_session(order))?.await }.await
            }
            Method::Explain => explain(&requester.link, body.text).await,
        };
        let counted = value.and_then(|value| {
            let result = requester.link.calls.try_take(value.as_str().len())?;
            let outcome = Ok(Output { value, content: Vec::new() });
            Ok(Answered { outcome, held: Held { result, ..Held::default() } })
        });
        counted.unwrap_or_else(Answered::from)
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
        Ok((facilities, Order { home, profile, limits: self.limits.borrow().clone(), params }))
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

/// Who has made the call that the requester is answering.
fn caller_behind(requester: &Requester) -> Caller {
    Caller { parent: None, ..caller_of(requester) }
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
