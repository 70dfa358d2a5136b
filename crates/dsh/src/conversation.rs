//! What `run` and `chat` share: their options, the session, and a turn that Ctrl-C can stop.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use dsh_agent::{Agent, Ending, Prompt, Session, SessionStore, TurnObserver};
use dsh_code::ToolsMode;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Caller, CommandReply, FrontEnd, Host, Lineage, Mode, StandingApprovals};
use dsh_model::{Image, Provider};
use dsh_os::Stop;
use dsh_tool::ToolName;
use tokio_util::sync::CancellationToken;

use crate::invocation::{self, Allow, Invocation};
use crate::model_options::ModelOptions;
use crate::terminal;

#[derive(Args)]
pub struct Options {
    /// Go on with a stored session
    #[arg(long, value_name = "ID")]
    session: Option<String>,
    /// Give that session the profile's tools and prompt sections as they are now
    #[arg(long)]
    refresh_tools: bool,
    /// Attach an image to the first prompt
    #[arg(long = "image", value_name = "FILE")]
    images: Vec<PathBuf>,
    #[command(flatten)]
    allow: Allow,
    #[command(flatten)]
    model: ModelOptions,
}

pub struct Conversation {
    pub host: Host,
    pub session: Session,
    pub standing: Arc<StandingApprovals>,
    /// For the next prompt.
    pub images: Vec<Image>,
    pub stop: Stop,
    /// The model and the profile.
    pub label: String,
    agent: Agent,
    store: SessionStore,
}

impl Conversation {
    /// Opens a session, does `work`, and closes the host whatever happens.
    pub async fn hold(
        dsh: &Invocation,
        options: Options,
        front_end: FrontEnd,
        work: impl AsyncFnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let tools = options.model.tools()?;
        let mut conversation = Self::open(dsh, &options, front_end).await?;
        let result = async {
            conversation.settle_tools(tools, options.refresh_tools).await?;
            options.allow.warn_of_unmatched(&conversation.host).await;
            work(&mut conversation).await
        };
        let result = result.await;
        invocation::close(&conversation.host, &mut conversation.stop).await;
        result
    }

    async fn open(dsh: &Invocation, options: &Options, front_end: FrontEnd) -> Result<Self> {
        let mode = if front_end == FrontEnd::Chat { Mode::RESIDENT } else { Mode::ON_DEMAND };
        let images =
            options.images.iter().map(|path| Image::read(path)).collect::<Result<_, _>>()?;
        let store = SessionStore::open(&dsh.home).await?;
        let stored = match &options.session {
            Some(id) => Some(Session::load(&store, id).await?),
            None => None,
        };
        let name =
            dsh.profile_name_or(stored.as_ref().and_then(|it| it.summary.profile.parse().ok()))?;
        let profile = dsh.read_profile(&name)?;
        let last = stored.as_ref().and_then(|session| session.model.as_ref());
        let choice = options.model.choice().or_last(last, &profile.model);
        let provider = Provider::choose(&dsh.home, &choice, &profile.model)?;
        let label = format!("{}, profile {name}", provider.label());
        let session = stored.unwrap_or_else(|| Session::begin(&store, &name));
        let (allowed, facilities) = (options.allow.globs.clone(), dsh_agent::facilities(choice));
        let host = dsh_host::Options { allowed, facilities, ..dsh.options(name, mode) };
        let host = Host::open(host, profile);
        let mut agent = Agent::new(host.clone(), provider, front_end)?;
        let standing = StandingApprovals::new(&host);
        agent.person = terminal::person::person(standing.clone());
        Ok(Self { agent, host, session, standing, images, stop: Stop::listen()?, label, store })
    }

    /// Leaves the session as it is stored, and begins another.
    pub async fn begin_again(&mut self) -> Result<()> {
        let mode = self.session.offer.mode;
        self.standing = StandingApprovals::new(&self.host);
        self.agent.person = terminal::person::person(self.standing.clone());
        self.session = Session::begin(&self.store, self.host.profile());
        self.settle_tools(Some(mode), true).await
    }

    /// Settles the session's tools, and says what is wrong with them or their plugins.
    pub async fn settle_tools(&mut self, mode: Option<ToolsMode>, refresh: bool) -> Result<()> {
        let lacked = invocation::unless_stopped(&mut self.stop, async {
            terminal::warn_of_plugins(&self.host).await?;
            Ok(self.session.settle_tools(&self.host, mode, refresh).await?)
        });
        warn_of_lacked(&lacked.await?, "`--refresh-tools`");
        Ok(())
    }

    /// Runs a plugin's command, unless the user interrupts it.
    pub async fn run_command(&mut self, name: &str, input: &str) -> Result<CommandReply> {
        let session = Some(self.session.summary.id.as_str().into());
        let caller = Caller { session, ..FrontEnd::Chat.into() };
        let lineage = Lineage::new(caller, self.agent.person.clone());
        invocation::unless_stopped(&mut self.stop, async {
            let reply = self.host.run_command(name, input, &lineage).await;
            Ok(reply.map_err(|error| Diagnostic::new(error).context(format!("/{name}")))?)
        })
        .await
    }

    pub async fn turn(
        &mut self,
        text: String,
        observer: &TurnObserver,
    ) -> Result<Ending, Diagnostic> {
        let (cancel, prompt) = (
            CancellationToken::new(),
            Prompt { text, images: std::mem::take(&mut self.images), replaces: false },
        );
        let turn = self.agent.turn(&mut self.session, prompt, &cancel, observer);
        cancel_if_stopped(&mut self.stop, &cancel, turn).await
    }

    /// Gives `None` if the user has interrupted it.
    pub async fn compact(
        &mut self,
        focus: &str,
        observer: &TurnObserver,
    ) -> Result<Option<()>, Diagnostic> {
        let cancel = CancellationToken::new();
        let compacting = self.agent.compact(&mut self.session, focus, &cancel, observer);
        cancel_if_stopped(&mut self.stop, &cancel, compacting).await
    }
}

/// `work` is never dropped, so that it can store how far it came.
async fn cancel_if_stopped<T>(
    stop: &mut Stop,
    cancel: &CancellationToken,
    work: impl Future<Output = T>,
) -> T {
    let mut work = std::pin::pin!(work);
    tokio::select! {
        ending = &mut work => return ending,
        () = stop.requested() => cancel.cancel(),
    }
    work.await
}

pub fn warn_of_lacked(tools: &[ToolName], remedy: &str) {
    if !tools.is_empty() {
        let tools = terminal::list(tools);
        let notice =
            format!("this session began before these tools were added or changed: {tools}");
        terminal::warn(&Diagnostic::new(notice).hint(format!("take them in with {remedy}")));
    }
}
