use anyhow::Result;
use clap::Subcommand;
use dsh_diagnostic::Diagnostic;
use dsh_host::Mode;
use dsh_http::new_token;
use dsh_profile::{ProfileName, Token, TokenName, ToolPattern};
use dsh_tool::ToolGlob;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use crate::invocation::{Invocation, warn_of_unmatched, with_host};
use crate::terminal::{self, Cell, Table};

#[derive(Subcommand)]
pub enum Command {
    /// Make a token, and print it this once
    Create {
        /// Who it is for, as the log will name them
        name: TokenName,
        /// The tools that it reaches, such as 'git_*'; may be repeated
        #[arg(long, value_name = "GLOB", default_value = "*", value_parser = glob)]
        tools: Vec<ToolGlob>,
    },
    /// List the tokens and their tools
    #[command(visible_alias = "ls")]
    List,
    /// Delete a token; a running server refuses it from then on
    #[command(visible_alias = "rm")]
    Remove { name: TokenName },
}

/// Refuses one that no tool's name could match.
fn glob(text: &str) -> Result<ToolGlob, String> {
    text.parse::<ToolPattern>()?.as_str().parse()
}

impl Command {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let profile = dsh.profile_in_use()?;
        dsh.read_profile(&profile)?;
        match self {
            Self::Create { name, tools } => create(dsh, &profile, name, tools).await,
            Self::List => list(dsh, &profile),
            Self::Remove { name } => remove(dsh, &profile, &name),
        }
    }
}

async fn create(
    dsh: &Invocation,
    profile: &ProfileName,
    name: TokenName,
    tools: Vec<ToolGlob>,
) -> Result<()> {
    let host = dsh.host_on(profile.clone(), dsh.read_profile(profile)?, Mode::ON_DEMAND);
    with_host(host, async |host| {
        warn_of_unmatched(host, "--tools", &tools).await;
        Ok(())
    })
    .await?;
    let (secret, reach) = (format!("{}{}", Token::PREFIX, new_token()?), terminal::list(&tools));
    dsh.home.edit_tokens(profile, |tokens| {
        if tokens.iter().any(|token| token.name == name) {
            let hint =
                format!("to replace it, first run `dsh token remove {name}{}`", profile.option());
            return Err(Diagnostic::new(format!("the token `{name}` already exists")).hint(hint));
        }
        let (sha256, created) = (Token::hash(&secret), Timestamp::now().as_millisecond());
        tokens.push(Token { name: name.clone(), sha256, tools, created });
        Ok(())
    })?;
    if dsh.json {
        return terminal::print_json(&json!({ "name": name, "token": secret }));
    }
    terminal::note(format!(
        "Created {name} in profile {profile}, for {reach}. It is shown only now:"
    ));
    terminal::print(secret)
}

fn list(dsh: &Invocation, profile: &ProfileName) -> Result<()> {
    let mut warnings = Vec::new();
    let tokens = dsh.home.tokens(profile, &mut warnings)?;
    for warning in &warnings {
        terminal::warn(warning);
    }
    if dsh.json {
        let row = |it: &Token| json!({ "name": it.name, "tools": it.tools, "created": it.created });
        return terminal::print_json(&Vec::from_iter(tokens.iter().map(row)));
    }
    if tokens.is_empty() {
        return terminal::print(format!("Profile {profile} has no tokens"));
    }
    let mut table = Table::with_heading(&["TOKEN", "CREATED", "TOOLS"]);
    for Token { name, tools, created, .. } in tokens {
        let created = Timestamp::from_millisecond(created).unwrap_or_default();
        let day = TimeZone::system().to_datetime(created).date();
        table.row([Cell::new(name), Cell::new(day), Cell::new(terminal::list(&tools))]);
    }
    table.print()
}

fn remove(dsh: &Invocation, profile: &ProfileName, name: &TokenName) -> Result<()> {
    dsh.home.edit_tokens(profile, |tokens| {
        match tokens.extract_if(.., |token| token.name == *name).count() {
            0 => Err(Diagnostic::new(format!("there is no token `{name}` in profile {profile}"))
                .hint(format!("see them with `dsh token list{}`", profile.option()))),
            _ => Ok(()),
        }
    })?;
    match dsh.json {
        true => terminal::print_json(&json!({ "name": name })),
        false => terminal::print(format!("Removed {name} from profile {profile}")),
    }
}
