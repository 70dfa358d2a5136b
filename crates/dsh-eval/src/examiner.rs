//! Puts prompts to a model as a session's first turn would, and runs none of the tools that it calls.

use std::sync::Arc;

use dsh_code::{Audience, Offer};
use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::{Call, FrontEnd, Host, Lineage};
use dsh_model::{
    Client, Completion, Draft, Fault, FunctionCall, Message, ModelEvent, Request, Usage, tokens,
};
use dsh_tool::ToolName;
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use serde::Serialize;

use crate::cases::PromptCase;
use crate::choice::Choice;
use crate::score::Score;

/// A model that has searched this often is not going to choose.
const MAX_SEARCHES: usize = 4;
const TOO_MANY_TOOLS: &str =
    "use a profile with fewer tools, `--tools search`, or a model with a larger context";

/// Hears what is being done, how much of that is done, and how much there is.
pub type OnStep<'a> = dyn Fn(&str, usize, usize) + Sync + 'a;

pub struct Examiner<'a> {
    host: &'a Host,
    client: &'a Client,
    system: String,
    /// How many requests may be under way.
    jobs: usize,
    on_step: &'a OnStep<'a>,
    spent: Mutex<Spent>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Spent {
    pub requests: usize,
    #[serde(flatten)]
    pub tokens: Usage,
    /// Whether the server has left some of them uncounted.
    pub estimated: bool,
}

impl<'a> Examiner<'a> {
    pub async fn new(
        host: &'a Host,
        client: &'a Client,
        jobs: usize,
        on_step: &'a OnStep<'a>,
    ) -> Self {
        let instructions = host.instructions(&Lineage::new(FrontEnd::Run.into(), None)).await;
        let system = client.provider().system_message(&instructions);
        Self { host, client, system, jobs, on_step, spent: Mutex::default() }
    }

    pub fn spent(&self) -> Spent {
        *self.spent.lock()
    }

    pub(crate) fn warn(&self, warning: String) {
        self.host.warn(Diagnostic::new(warning));
    }

    /// Asks each case `repeat` times. A request that fails is an error, and never a miss.
    pub async fn score(
        &self,
        stage: &str,
        offer: &Arc<Offer>,
        cases: &[PromptCase],
        repeat: usize,
    ) -> Result<Vec<Score>> {
        let tries =
            (0..cases.len() * repeat).map(|index| self.choose(offer, &cases[index / repeat]));
        let choices = self.side_by_side(stage, tries).await?;
        Ok(cases.iter().zip(choices.chunks(repeat)).map(|(case, it)| Score::of(case, it)).collect())
    }

    /// The model's answer to each of `orders`, for which it has no tools.
    pub(crate) async fn write(&self, stage: &str, orders: Vec<String>) -> Result<Vec<String>> {
        let answer = async |order| {
            let request = Request { messages: vec![self.said(order)], ..Request::default() };
            Ok(self.ask(request).await?.text)
        };
        self.side_by_side(stage, orders.into_iter().map(answer)).await
    }

    /// The results are in the order of `work`. The first failure ends all of it.
    async fn side_by_side<T>(
        &self,
        stage: &str,
        work: impl ExactSizeIterator<Item: Future<Output = Result<T>>>,
    ) -> Result<Vec<T>> {
        let (total, mut done) = (work.len(), Vec::new());
        let numbered = work.enumerate().map(async |(index, work)| (index, work.await));
        let mut running = stream::iter(numbered).buffer_unordered(self.jobs);
        (self.on_step)(stage, 0, total);
        while let Some((index, result)) = running.next().await {
            done.push((index, result?));
            (self.on_step)(stage, done.len(), total);
        }
        done.sort_by_key(|(index, _)| *index);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }

    async fn choose(&self, offer: &Arc<Offer>, case: &PromptCase) -> Result<Choice> {
        let is_search =
            |call: &FunctionCall| offer.mode.owns(&call.name) && call.name == ToolName::FIND_TOOLS;
        // After the prompt, each is a search with what it found.
        let mut messages = vec![self.said(case.say.clone())];
        loop {
            let (system, tools) = (self.system.clone(), offer.definitions());
            let request = Request { system, messages: messages.clone(), tools, max_tokens: None };
            let mut reply = self.ask(request).await?;
            if !reply.calls.iter().all(is_search) {
                reply.calls.retain(|call| !is_search(call));
            } else if !reply.calls.is_empty() && messages.len() <= MAX_SEARCHES {
                messages.push(self.search(offer, reply).await);
                continue;
            }
            return Ok(Choice::of(&reply, case, offer));
        }
    }

    /// `find_tools` is dsh's own, and the model cannot choose without its answer.
    async fn search(&self, offer: &Arc<Offer>, reply: Completion) -> Message {
        let mut results = Vec::new();
        for FunctionCall { name, arguments, .. } in &reply.calls {
            let call = Call::new(FrontEnd::Run, name, Vec::from(arguments.as_str()));
            let answered =
                dsh_code::answer(self.host, offer.clone(), Audience::default(), call).await;
            results.push(answered.outcome.map(|it| it.text()).map_err(|it| it.to_string()));
        }
        Message::answered(reply, results)
    }

    fn said(&self, text: String) -> Message {
        Message::user(self.client.provider().masked(text))
    }

    async fn ask(&self, request: Request) -> Result<Completion> {
        let messages = request.messages.iter().map(|it| tokens::of_message(it, false));
        let input = tokens::of_text(&request.system)
            + tokens::of_tools(&request.tools)
            + messages.sum::<u64>();
        let observer = |event: ModelEvent<'_>| {
            if let ModelEvent::Retrying { cause, .. } = event {
                self.warn(format!("{cause}; trying again"));
            }
        };
        let mut draft = Draft::default();
        let asked = self.client.ask(request, &self.host.limits(), &mut draft, &observer).await;
        asked.map_err(|error| match error.fault {
            Fault::Length(_) => error.cause.hint(TOO_MANY_TOOLS),
            _ => error.cause,
        })?;
        if let Some(read) = draft.cut_to {
            let cause =
                format!("the server read only {read} tokens, so the model did not see every tool");
            return Err(Diagnostic::new(cause).hint(TOO_MANY_TOOLS));
        }
        let mut reply = draft.finish();
        self.count(input, &reply);
        if reply.is_cut && reply.calls.is_empty() && reply.text.trim().is_empty() {
            return Err(Diagnostic::new("the model's reply was cut off before it had chosen")
                .hint("raise the limit on a reply in `model.options`"));
        }
        reply.text = self.client.provider().masked(reply.text);
        Ok(reply)
    }

    /// `input` is an estimate, for a server that counts nothing.
    fn count(&self, input: u64, reply: &Completion) {
        let calls = reply.calls.iter().flat_map(|call| [&call.name, &call.arguments]);
        let output =
            calls.chain([&reply.text, &reply.reasoning]).map(|it| tokens::of_text(it)).sum();
        let usage = reply.usage.or(Some(Usage { input, output, cached: 0 }));
        let mut spent = self.spent.lock();
        spent.requests += 1;
        spent.tokens = Usage::sum(Some(spent.tokens), usage).unwrap_or_default();
        spent.estimated |= reply.usage.is_none();
    }
}
