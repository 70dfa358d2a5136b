//! The HTTP routes and the embedded page of `dsh web`. Internal to dsh.
//!
//! [`serve`] puts the `routes` behind the `gate`. They act on one `App`, and whatever happens
//! reaches each open page through the `feed`. They run on the host's thread, so whatever reads a
//! file, waits for a lock or grows with its input goes through `off_thread`.

mod app;
mod approvals;
mod backlog;
mod body;
mod command;
mod edits;
mod errand;
mod error;
mod feed;
mod gate;
mod ids;
mod jobs;
mod markdown;
mod message;
mod page;
mod profiles;
mod reports;
mod requests;
mod routes;
mod secrets;
mod served;
mod turn;
mod view;

use std::sync::Arc;

use axum::serve::ListenerExt;
use dsh_diagnostic::{Diagnostic, Result};
use dsh_http::Access;
use tokio::net::TcpListener;

use app::App;

pub use app::Setup;
pub use errand::{ERRAND_ARG, Terms, Told};

/// Serves until `stop` completes, then ends the running turns, drains and closes the host.
pub async fn serve(
    setup: Setup,
    listener: TcpListener,
    access: Access,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let port = listener.local_addr().map_err(Diagnostic::new)?.port();
    let app = Arc::new(App::open(setup)?);
    let routes =
        gate::around(routes::api().fallback(page::file).with_state(app.clone()), access, port);
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let stopping = app.stopping.clone().cancelled_owned();
    let serving =
        tokio::spawn(axum::serve(listener, routes).with_graceful_shutdown(stopping).into_future());
    let following = profiles::follow(app.home().clone(), app.feed.clone());
    tokio::spawn(app.stopping.clone().run_until_cancelled_owned(following));
    stop.await;
    app.stopping.cancel();
    let answered = async {
        app.turns.stop_all().await;
        let _ = serving.await;
    };
    app.host().close_after(answered).await;
    Ok(())
}
