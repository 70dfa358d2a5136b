//! From a request to its reply. What the client offers changes what it is told on the way, never
//! the way itself.

use std::pin::pin;

use dsh_host::{
    Account, Answered, Arguments, Call, Caller, Consent, FrontEnd, Host, Petition, Verdict,
    not_approved,
};
use dsh_tool::{CallError, Code};
use futures_util::FutureExt;
use futures_util::future::{Fuse, FusedFuture};
use rmcp::model::{InputRequiredResult, InputResponses, JsonObject, RequestMetaObject};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::client::Client;
use super::form;
use super::held::{Held, digest};
use super::reply::Reply;
use super::running::Running;

/// Unlike rmcp's type for these, it takes `null` for absent.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Params {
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
    host: Host,
    held: Held,
    /// Counts the progress that clients have yet to be sent.
    reports: Account,
    stopping: CancellationToken,
    /// Over HTTP, where a client's next request may reach another replica.
    is_replica: bool,
}

/// How a request ends.
enum Ending {
    Outcome(Answered),
    Question(InputRequiredResult),
}

impl Calls {
    pub fn new(host: Host, stopping: CancellationToken, is_replica: bool) -> Self {
        let (held, reports) = (Held::new(stopping.clone()), host.budget().open_account());
        Self { host, held, reports, stopping, is_replica }
    }

    /// Dropping the future cancels the call.
    pub async fn answer(&self, params: Params, args: Option<Arguments>, client: Client) -> Reply {
        let name = params.name.clone();
        let (call, identity) = match self.begin(params, args, &client).await {
            Ok(begun) => begun,
            Err(unreadable) => {
                return Reply::done(unreadable.into(), &client, || None).boxed().await;
            }
        };
        let notes = call.notes.clone();
        let mut ending = pin!(self.follow(call, identity, &client));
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
        match ending {
            Ending::Outcome(outcome) => {
                Reply::done(outcome, &client, || self.host.registered(&name)).await
            }
            Ending::Question(question) => Reply::Asks(question),
        }
    }

    /// Starts the call, or goes on with the one that the request answers for. Also gives the digest
    /// of its name and arguments, if the request may have to be repeated.
    async fn begin(
        &self,
        params: Params,
        args: Option<Arguments>,
        client: &Client,
    ) -> Result<(Running, String), CallError> {
        let Params { name, arguments, request_state, input_responses, .. } = params;
        let args = args.unwrap_or_else(|| Value::Object(arguments.unwrap_or_default()).into());
        // Without a session, an older client's answer to a question could never come back.
        let takes_questions = client.shows_forms && (client.is_modern || !self.is_replica);
        let is_repeatable = takes_questions && client.is_modern || request_state.is_some();
        let (identity, args) =
            if is_repeatable { digest(&name, args).await? } else { (String::new(), args) };
        // A client asks its user about destructive tools itself.
        let mut consent = Consent::ToDefaults;
        if let Some(state) = request_state {
            let is_accepted = form::is_accepted(input_responses.as_ref());
            if let Some(call) = self.held.resume(&state, &identity, verdict(is_accepted)) {
                return Ok((call, identity));
            }
            let plugin = state.strip_prefix(&identity).and_then(|plugin| plugin.parse().ok());
            consent = match (plugin.filter(|_| self.is_replica), is_accepted) {
                (Some(plugin), true) => Consent::GivenFor(plugin),
                (Some(_), false) => Consent::Refused(not_approved(&name)),
                (None, _) => Consent::Refused(
                    Code::Denied
                        .error("the approval has lapsed, or was for another call; call again"),
                ),
            };
        }
        let caller = Caller { client: client.name.clone(), ..FrontEnd::Mcp.into() };
        let call = Call { consent, ..Call::new(caller, name, args) };
        let reports = client.progress_token.as_ref().map(|_| self.reports.clone());
        Ok((Running::start(self.host.clone(), call, reports, takes_questions), identity))
    }

    /// Waits for the outcome, and puts the call's questions to the client meanwhile.
    async fn follow(&self, mut call: Running, identity: String, client: &Client) -> Ending {
        loop {
            let (petition, answer) = tokio::select! {
                biased;
                outcome = &mut call.outcome => return Ending::Outcome(outcome),
                question = call.notes.questions.next() => question,
            };
            if answer.is_closed() {
                continue;
            }
            if client.is_modern {
                return self.put_off(call, identity, &petition, answer);
            }
            tokio::select! {
                biased;
                outcome = &mut call.outcome => return Ending::Outcome(outcome),
                () = self.relay(&petition, answer, client).boxed() => {}
            }
        }
    }

    /// Ends the request with the question. A replica keeps no call that has yet to begin, since the
    /// answer may well reach another replica.
    fn put_off(
        &self,
        call: Running,
        digest: String,
        petition: &Petition,
        answer: oneshot::Sender<Verdict>,
    ) -> Ending {
        let state = match self.is_replica && !petition.is_nested {
            true => Ok(digest + petition.plugin.as_str()),
            false => self.held.hold(digest, call, answer),
        };
        match state {
            Ok(state) => Ending::Question(form::input_required(petition, state)),
            Err(error) => Ending::Outcome(error.into()),
        }
    }

    async fn relay(
        &self,
        petition: &Petition,
        mut answer: oneshot::Sender<Verdict>,
        client: &Client,
    ) {
        tokio::select! {
            biased;
            () = answer.closed() => {}
            () = self.stopping.cancelled() => {}
            is_accepted = form::elicit(petition, &client.peer) => drop(answer.send(verdict(is_accepted))),
        }
    }
}

fn verdict(is_accepted: bool) -> Verdict {
    if is_accepted { Verdict::Once } else { Verdict::Deny }
}
