//! Archives that are downloaded.

use rustix::process::Signal;

use super::*;
use crate::harness::wait_until;

fn redirect(to: &str) -> Answer {
    Answer::Head(format!("302 Found\r\nlocation: {to}"))
}

#[test]
fn a_url_is_downloaded_through_redirects_and_pinned() {
    let (dsh, server) = (Dsh::new(), Server::start());
    let archive = pack(&dsh, lab("lab", 1));
    let hash = sha256(&archive);
    server.serve("/lab.tgz", Answer::Whole(archive));
    let url = server.serve("/latest?os=linux", redirect("/lab.tgz"));
    plugin(&dsh, &format!("add {url}#sha256={hash}")).success().warns("Fetching");
    assert_eq!(version(&dsh, "lab"), 1);
    assert_mentions(&dsh.read(PROFILE), &format!("pin: sha256:{hash}"));
    refused(&dsh, &format!("add {url}#sha256={}", "1".repeat(64)), &hash);
}

#[test]
fn a_download_that_goes_wrong_is_refused() {
    let (dsh, server) = (settled(), Server::start());
    for (answer, cause) in [
        (Answer::CutOff(pack(&dsh, lab("lab", 1))), "cut off"),
        (Answer::Head("404 Not Found".into()), "404"),
        (Answer::Head("200 OK\r\ncontent-length: 3000000000".into()), "2 GiB"),
        (Answer::Whole(b"<html>a repository's page</html>".into()), "git+URL"),
        (redirect("/lab.tgz"), "too many redirects"),
        (redirect(&server.url.replace("http", "ftp")), "not as safe"),
    ] {
        refused(&dsh, &format!("add {}", server.serve("/lab.tgz", answer)), cause);
    }
}

#[test]
fn ctrl_c_during_a_download_undoes_the_earlier_sources_too() {
    let (dsh, server) = (settled(), Server::start());
    let url = server.serve("/slow.tgz", Answer::Stalled(pack(&dsh, lab("lab", 1))));
    let before = state(&dsh);
    let add = Running::start(&mut plugin_command(&dsh, &format!("add lab.tgz {url}")));
    wait_until("half a download", || dsh.files(STORE).iter().any(|file| file.ends_with("archive")));
    add.signal(Signal::INT);
    add.finish().exits(130).warns("interrupted");
    assert_eq!(state(&dsh), before);
}
