//! Tells the pages when a profile or a saved key is written. The host follows only its own plugins.

use std::collections::HashSet;
use std::fs;
use std::sync::Arc;

use dsh_host::{ANY_FILE, Watch};
use dsh_profile::Home;
use tokio::sync::Notify;

use crate::feed::Feed;

/// Never returns, unless files cannot be watched at all, of which the host has warned.
pub(crate) async fn follow(home: Home, feed: Feed) {
    let changed = Arc::new(Notify::new());
    let listener = changed.clone();
    let on_change = move |unfinished: HashSet<_>| {
        if unfinished.is_empty() {
            listener.notify_one();
        }
    };
    let Some(mut watch) = Watch::start(Arc::new(|_| {}), on_change) else { return };
    loop {
        // A new profile's folder comes before its file.
        let folders = fs::read_dir(home.profiles()).into_iter().flatten().flatten();
        let names = folders.filter_map(|folder| folder.file_name().to_str()?.parse().ok());
        let mut files = Vec::from_iter(names.map(|name| home.profile_file(&name)));
        files.extend([home.keys_file(), home.profiles().join(ANY_FILE)]);
        watch.follow(files.iter().map(AsRef::as_ref));
        changed.notified().await;
        feed.changed();
    }
}
