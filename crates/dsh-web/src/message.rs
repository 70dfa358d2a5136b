//! What a message sets going: a turn, or a command and then perhaps a turn.

use std::sync::Arc;

use dsh_agent::{Agent, Prompt, Session};
use dsh_diagnostic::Diagnostic;
use dsh_host::{Caller, CommandReply, FrontEnd, Lineage, Person};
use dsh_model::Choice;
use dsh_os::off_thread;

use crate::app::App;
use crate::approvals::Asker;
use crate::command::{self, COMPACT, HELP, Typed};
use crate::error::Result;
use crate::reports::State;
use crate::served::Served;
use crate::turn::Running;

/// Whom a message is for.
pub(crate) struct Addressee {
    pub app: Arc<App>,
    pub served: Arc<Served>,
    pub session: Session,
    /// The name of another model of the same server.
    pub model: Option<String>,
}

impl Addressee {
    /// Returns once a prompt is stored or a command has begun, and gives that command's name.
    pub async fn send(self, message: Prompt) -> Result<Option<String>> {
        let Some(typed) = command::find(&self.served.host, &message.text).await else {
            return self.begin_turn(message).await.map(|()| None);
        };
        let name = typed.name.clone();
        self.begin(|this, running| this.obey(typed, message, running)).await?;
        Ok(Some(name))
    }

    async fn begin_turn(self, prompt: Prompt) -> Result<()> {
        let agent = self.agent().await?;
        let (reports, id) = (self.app.reports.clone(), self.id().to_owned());
        self.begin(async move |this, running| {
            let on_stored = running.clone();
            let on_stored = move || {
                reports.dismiss(&id);
                on_stored.accept(Ok(()));
            };
            Ok(running.take(agent, this.session, prompt, on_stored).await?)
        })
        .await
    }

    async fn begin<F>(self, work: impl FnOnce(Self, Arc<Running>) -> F) -> Result<()>
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        // A switch that has begun meanwhile would not stop this.
        self.served.require_own(&self.session)?;
        let (app, id, earlier) = (self.app.clone(), self.id().into(), self.session.entries.len());
        app.turns.start(id, earlier, app.feed.clone(), |running| work(self, running)).await
    }

    /// Whatever goes wrong is in the command's report, since the request has been answered.
    async fn obey(self, typed: Typed, message: Prompt, running: Arc<Running>) -> Result<()> {
        let (reports, id) = (self.app.reports.clone(), self.id().to_owned());
        reports.begin(&self.session, &typed.name, &message.text);
        running.set_command(Some(typed.name.clone()));
        running.accept(Ok(()));
        if typed.name == COMPACT {
            match self.compact(&typed.input, &running).await {
                Ok(Some(())) => reports.end(&id, State::Sent),
                Ok(None) => reports.end(&id, State::Stopped),
                Err(cause) => reports.fail(&id, cause),
            }
            return Ok(());
        }
        match running.cancel.run_until_cancelled(self.run_command(&typed)).await {
            None => reports.end(&id, State::Stopped),
            Some(Err(cause)) => reports.fail(&id, cause),
            Some(Ok(None)) => reports.end(&id, State::Done),
            Some(Ok(Some((agent, text)))) => {
                running.set_command(None);
                let on_stored = {
                    let (reports, id) = (reports.clone(), id.clone());
                    move || reports.end(&id, State::Sent)
                };
                let prompt = Prompt { text, ..message };
                if let Err(cause) = running.take(agent, self.session, prompt, on_stored).await {
                    reports.fail(&id, cause);
                }
            }
        }
        Ok(())
    }

    async fn compact(
        mut self,
        focus: &str,
        running: &Arc<Running>,
    ) -> Result<Option<()>, Diagnostic> {
        let (agent, observer) = (self.agent().await?, running.observer(|| {}));
        agent.compact(&mut self.session, focus, &running.cancel, &observer).await
    }

    /// Shows its text, and gives its prompt. Only a prompt needs a model.
    async fn run_command(&self, typed: &Typed) -> Result<Option<(Agent, String)>, Diagnostic> {
        let host = &self.served.host;
        let CommandReply { text, prompt } = if typed.name == HELP {
            CommandReply { text: Some(command::help(host).await), prompt: None }
        } else {
            let caller = Caller { session: Some(self.id().into()), ..FrontEnd::Web.into() };
            let lineage = Lineage::new(caller, Some(self.person()));
            host.run_command(&typed.name, &typed.input, &lineage).await.map_err(Diagnostic::new)?
        };
        if let Some(text) = text {
            self.app.reports.show(self.id(), &text);
        }
        match prompt.filter(|prompt| !prompt.trim().is_empty()) {
            Some(prompt) => Ok(Some((self.agent().await?, prompt))),
            None => Ok(None),
        }
    }

    async fn agent(&self) -> Result<Agent, Diagnostic> {
        let usual = self.app.setup.model.clone();
        let provider = self
            .served
            .provider(Choice { name: self.model.clone().or(usual.name), ..usual })
            .await?;
        let host = self.served.host.clone();
        // Its HTTP client reads the system's certificates.
        let mut agent = off_thread(|| Agent::new(host, provider, FrontEnd::Web)).await?;
        agent.person = Some(self.person());
        Ok(agent)
    }

    fn person(&self) -> Arc<dyn Person> {
        let standing = self.served.standing_of(self.id());
        self.app.approvals.person(Asker::Session(self.id().into()), standing)
    }

    fn id(&self) -> &str {
        &self.session.summary.id
    }
}
