//! Tries a sandbox with no plugin in it.

use std::sync::Arc;

use dsh_diagnostic::Result;
use dsh_os::{Destination, Enforcement, Gap, Network, Sandbox};
use dsh_wire::Role;

use crate::host::Host;
use crate::lifetime::closing;
use crate::link::{Blueprint, Drain};

/// What would not be enforced for a plugin that may run programs and reach a list of hosts.
pub async fn probe_sandbox(host: &Host, enforcement: Enforcement) -> Result<Vec<Gap>> {
    let network = Network::Listed(vec![Destination::localhost(None)]);
    let sandbox = Some(Sandbox { network, exec: true, enforcement, ..Sandbox::default() });
    let blueprint = Blueprint { sandbox, ..Blueprint::bare("the probe", Role::Probe) };
    let refuse = Arc::new(|_| Box::pin(async { closing().into() }) as _);
    let (link, entered) = host.start_worker(blueprint, Arc::new(|_| {}), refuse)?;
    let gaps = entered.await.map(|()| link.gaps());
    link.unload(Drain::UntilDeadline);
    gaps
}
