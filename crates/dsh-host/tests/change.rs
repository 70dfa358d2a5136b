//! A change is saved only on the word of a running supervisor, which no command can stop at will.

use std::sync::Arc;

use dsh_host::{Change, Options, Trial};
use dsh_profile::{Home, PluginEntry, Profile, ProfileName};

#[tokio::test]
async fn a_change_that_could_not_be_tried_is_not_saved() {
    let scratch = tempfile::tempdir().unwrap();
    let (home, name) = (Home::in_folder(scratch.path().join("home")), ProfileName::default());
    let broken = PluginEntry::new("broken".parse().unwrap(), scratch.path().join("absent"));
    let apply = |profile: &mut Profile| {
        profile.put(broken.clone());
        Ok(())
    };
    let trial = Trial::open(Options::new(home.clone(), name.clone(), Arc::new(|_| {})));
    trial.host.close().await;

    let change = Change { verb: "add", plugins: std::slice::from_ref(&broken.name), apply: &apply };
    let refusal = trial.verify_and_save(Profile::default(), change).await.err().unwrap();
    assert_eq!(refusal.message, "dsh is shutting down");
    assert!(!home.has_profile(&name));
}
