//! Logging out.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_profile::LoginFolder;
use url::Url;

use crate::http::endpoint;
use crate::login::{lock, read};
use crate::record::Grant;

/// Deletes all of a plugin's files, even those that cannot be read, and gives whether it had a
/// login. Then it has the tokens revoked, and adds to `warnings` if that fails.
pub async fn log_out(folder: &LoginFolder, warnings: &mut Vec<Diagnostic>) -> Result<bool> {
    if !folder.path.exists() {
        return Ok(false);
    }
    let lock = lock(folder).await?;
    let grants =
        Vec::from_iter(folder.files()?.iter().filter_map(|file| read(file, folder).ok()?.grant));
    folder.empty_but_for(None)?;
    drop(lock);
    for grant in &grants {
        let failure = revoke(grant).await.err();
        warnings.extend(failure.map(|it| it.context("its tokens are deleted, but not revoked")));
    }
    Ok(!grants.is_empty())
}

async fn revoke(grant: &Grant) -> Result<()> {
    let Some(url) = &grant.revocation_endpoint else { return Ok(()) };
    let url = endpoint(url, &Url::parse(&grant.resource).map_err(Diagnostic::new)?)?;
    for token in grant.tokens.refresh.iter().chain([&grant.tokens.access]) {
        grant.client.revoke(&url, token).await?;
    }
    Ok(())
}
