//! From a request to its reply. What the client offers changes what it is told on the way, never
//! the way itself.

use std::pin::pin;
use std::sync::Arc;

use dsh_host::{Account, Arguments, Call, Caller, Consent, Host, Lineage, Person, not_approved};
use dsh_manifest::PluginName;
use dsh_tool::{CallError, Code};
use dsh_wire::{Ability, Introduction};
use futures_util::FutureExt;
use futures_util::future::{Fuse, FusedFuture, ready};
use rmcp::ErrorData;
use rmcp::model::{InputResponses, JsonObject, RequestMetaObject};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::ask::{Ask, Subject, answers};
use super::client::Client;
use super::held::{Held, RELAYED, digest};
use super::reply::Reply;
use super::running::{Notes, Running};
use super::tickets::{LAPSED, Purpose, Tickets};
use super::{form, prompt, resource, tool};
use crate::errors::{failed, servers_own};

#[derive(Clone, Copy, Default, Hash)]
pub(crate) enum Kind {
    #[default]
    Tool,
    Prompt,
    Resource,
}

/// Unlike rmcp's type for these, it takes `null` for absent.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Params {
    #[serde(skip)]
    pub kind: Kind,
    /// For a resource, its URI.
    pub name: String,
    /// Only if the transport has not taken them out.
    pub arguments: Option<JsonObject>,
    #[serde(rename = "_meta")]
    pub meta: Option<RequestMetaObject>,
    /// These two come with a request that is repeated, to answer a question.
    pub request_state: Option<String>,
    pub input_responses: Option<InputResponses>,
}

pub(crate) struct Calls {
    /// Each call takes a clone, which of the handle itself would cost more.
    host: Arc<Host>,
    held: Held,
    /// Counts the progress and the logs that clients have yet to be sent.
    reports: Account,
    /// Counts what commands are given, and their replies.
    prompts: Account,
    stopping: CancellationToken,
    /// Over HTTP, where a client's next request may reach another replica.
    tickets: Option<Tickets>,
}

impl Kind {
    fn refuse(self, error: CallError) -> Result<Reply, ErrorData> {
        match self {
            Self::Tool => {
                Ok(Reply::Done { members: tool::failure(error, || None), is_error: true })
            }
            Self::Prompt | Self::Resource => Err(failed(error)),
        }
    }
}

impl Calls {
    pub fn new(host: Host, stopping: CancellationToken, tickets: Option<Tickets>) -> Self {
        let (held, reports) = (Held::new(stopping.clone()), host.budget().open_account());
        let prompts = host.budget().open_account();
        Self { host: host.into(), held, reports, prompts, stopping, tickets }
    }

    /// Dropping the future cancels the call.
    pub async fn answer(
        &self,
        params: Params,
        args: Option<Arguments>,
        client: &Client,
    ) -> Result<Reply, ErrorData> {
        let kind = params.kind;
        let (call, identity) = match self.begin(params, args, client).await {
            Ok(Some(begun)) => begun,
            Ok(None) => return Err(ErrorData::invalid_params(LAPSED, None)),
            Err(unreadable) => return kind.refuse(unreadable),
        };
        let notes = call.notes.clone();
        let mut ending = pin!(self.follow(kind, call, identity, client));
        let mut reporting = Fuse::terminated();
        let ending = loop {
            tokio::select! {
                biased;
                ending = &mut ending => break ending,
                () = &mut reporting => {}
                (report, _) = notes.reports.next(), if reporting.is_terminated() => {
                    reporting = client.report(report).boxed().fuse();
                }
            }
        };
        // Every report that is kept reaches the client before the result does.
        if !reporting.is_terminated() {
            reporting.await;
        }
        while let Some((report, _)) = notes.reports.pop() {
            client.report(report).boxed().await;
        }
        ending
    }

    /// Starts the call, or goes on with the one that the request answers for. Also gives the digest
    /// of its name and arguments, if the request may have to be repeated. Gives `None` for answers to
    /// a bridged server that nothing waits for.
    async fn begin(
        &self,
        params: Params,
        args: Option<Arguments>,
        client: &Client,
    ) -> Result<Option<(Running, String)>, CallError> {
        let Params { kind, name, arguments, request_state, mut input_responses, .. } = params;
        let args = args.unwrap_or_else(|| Value::Object(arguments.unwrap_or_default()).into());
        let mut introduction = client.introduction.clone();
        let may_ask = client.is_modern && !introduction.abilities.is_empty();
        let is_repeatable = may_ask || request_state.is_some();
        let refuse = |error| match kind {
            Kind::Tool => self.host.refuse(client.caller(), &name, error),
            Kind::Prompt | Kind::Resource => error,
        };
        let (identity, args) = match is_repeatable {
            true => digest((kind, &name), args).await.map_err(refuse)?,
            false => (String::new(), args),
        };
        let consent = match request_state {
            None => {
                introduction.responses = input_responses.map(|early| json!(early));
                // A client asks its user about destructive tools itself.
                Consent::ToDefaults
            }
            Some(state) => match self.held.resume(&state, &identity, &mut input_responses) {
                Some(call) => return Ok(Some((call, identity))),
                None if state.starts_with(RELAYED) => return Ok(None),
                None => {
                    let caller = client.caller();
                    let purpose = Purpose { caller: caller.name(), digest: &identity };
                    let consent = self.consent_in(&state, &purpose, input_responses, &name);
                    Box::pin(consent).await.map_or_else(Consent::Refused, Consent::GivenFor)
                }
            },
        };
        Ok(Some((self.start(kind, name, args, consent, client, introduction), identity)))
    }

    /// For an answer that no call here waits for. Gives the plugin whose tool has been approved.
    async fn consent_in(
        &self,
        state: &str,
        purpose: &Purpose<'_>,
        responses: Option<InputResponses>,
        name: &str,
    ) -> Result<PluginName, CallError> {
        let tickets = self.tickets.as_ref().ok_or_else(|| Code::Denied.error(LAPSED))?;
        let plugin = tickets.spend(state, purpose).await?;
        form::filled(answers(responses), Subject::APPROVAL).ok_or_else(|| not_approved(name))?;
        Ok(plugin)
    }

    fn start(
        &self,
        kind: Kind,
        name: String,
        args: Arguments,
        consent: Consent,
        client: &Client,
        introduction: Introduction,
    ) -> Running {
        let host = self.host.clone();
        let notes = Notes::new(introduction, client.log_floor, self.reports.clone());
        // An older client's answer may reach another replica, and dsh's own questions wait for ever.
        let takes_questions =
            client.can(Ability::Forms) && (client.is_modern || self.tickets.is_none());
        let person = takes_questions.then(|| notes.clone() as Arc<dyn Person>);
        let on_progress = client.progress_token.as_ref().map(|_| notes.clone().on_progress());
        let caller = Caller { relay: Some(notes.clone()), ..client.caller() };
        let reply = match (kind, consent) {
            (Kind::Tool, consent) => {
                let call = Call { consent, person, on_progress, ..Call::new(caller, &name, args) };
                let takes_links = client.takes_links;
                async move {
                    let answered = host.answer_shown(call).await;
                    if let Some(own) = answered.outcome.as_ref().err().and_then(servers_own) {
                        return Err(own);
                    }
                    Ok(tool::reply(answered, takes_links, || host.shown_tool(&name)).await)
                }
                .boxed()
            }
            (_, Consent::Refused(refusal)) => ready(kind.refuse(refusal)).boxed(),
            (Kind::Prompt, _) => {
                let lineage = Lineage::new(caller, person);
                prompt::get(
                    Host::clone(&host),
                    name,
                    args,
                    lineage,
                    on_progress,
                    self.prompts.clone(),
                )
                .boxed()
            }
            (Kind::Resource, _) => {
                resource::read(Host::clone(&host), name, Lineage::new(caller, person), on_progress)
                    .boxed()
            }
        };
        Running { reply, notes, is_detached: false }
    }

    /// Waits for the reply, and puts the call's questions to the client meanwhile.
    async fn follow(
        &self,
        kind: Kind,
        mut call: Running,
        identity: String,
        client: &Client,
    ) -> Result<Reply, ErrorData> {
        loop {
            let ask = tokio::select! {
                biased;
                reply = &mut call.reply => return reply,
                ask = call.notes.questions.next() => ask,
            };
            if ask.answer.is_closed() {
                continue;
            }
            if client.is_modern {
                return self
                    .put_off(call, identity, ask, client)
                    .or_else(|refusal| kind.refuse(refusal));
            }
            tokio::select! {
                biased;
                reply = &mut call.reply => return reply,
                () = self.relay(ask, client).boxed() => {}
            }
        }
    }

    /// Ends the request with the question. A replica keeps no call that could begin again with
    /// nothing lost, since the answer may well reach another replica.
    fn put_off(
        &self,
        call: Running,
        digest: String,
        ask: Ask,
        client: &Client,
    ) -> Result<Reply, CallError> {
        let requests = ask.subject.requests();
        let state = match (&ask.subject, &self.tickets) {
            (Subject::Approval(it), Some(tickets)) if !it.is_nested && !call.is_detached => {
                let caller = client.caller();
                let purpose = Purpose { caller: caller.name(), digest: &digest };
                tickets.issue(&purpose, it.plugin.as_str())?
            }
            _ => self.held.hold(digest, call, ask)?,
        };
        Ok(Reply::Asks { requests, state })
    }

    async fn relay(&self, Ask { subject, mut answer }: Ask, client: &Client) {
        let requests = subject.requests();
        tokio::select! {
            biased;
            () = answer.closed() => {}
            () = self.stopping.cancelled() => {}
            answers = client.line.ask_each(&requests) => drop(answer.send(answers)),
        }
    }
}
