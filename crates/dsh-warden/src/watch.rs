//! The warden's loop.

use std::io;
use std::sync::Arc;

use dsh_os::{Event, Lifeline, Network, Warden, end_like};
use tokio::runtime::{Builder, Runtime};

use crate::gate::Gate;
use crate::route::Route;
use crate::{dns, relay};

/// Runs until the worker has ended, and gives the status to exit with.
pub fn run(mut warden: Warden, network: Network, lifeline: Lifeline) -> io::Result<u8> {
    let gate = Arc::new(Gate::new(network, lifeline));
    // Most plugins never connect, so it is made for the first that does.
    let mut runtime: Option<Runtime> = None;
    let status = loop {
        let connect = match warden.next(&gate.lifeline)? {
            Event::Connect(connect) => connect,
            Event::Refused(refusal, _waiting) => {
                gate.report(refusal);
                continue;
            }
            Event::Ended(status) => break status,
        };
        let (route, gate) = (Route::of(&connect, &gate, &warden), gate.clone());
        let runtime = match &mut runtime {
            Some(runtime) => runtime,
            none => {
                none.insert(Builder::new_multi_thread().worker_threads(1).enable_all().build()?)
            }
        };
        runtime.spawn(async move {
            match route {
                Route::Resolver => dns::serve(connect, &gate).await,
                Route::Local => connect.join().await,
                Route::Remote(to) => relay::serve(connect, &to, &gate).await,
                Route::Nobody => connect.find_nobody(),
                Route::Refused(refusal) => gate.report(refusal),
                Route::Nowhere => drop(connect),
            }
        });
    };
    drop(warden);
    if let Some(runtime) = runtime {
        runtime.shutdown_background();
    }
    end_like(status)
}
