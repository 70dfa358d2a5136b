//! The text of a source, which a profile stores for `update` to read. Nothing is fetched.

use dsh_source::Source;

#[test]
fn whatever_parses_displays_as_text_that_parses_to_the_same() {
    let hash = format!("#sha256={}", "aB".repeat(32));
    let starts = [
        "",
        "./",
        "/",
        "git+",
        "git+ssh://",
        "github:",
        "https://",
        "npm:",
        "@",
        "git@",
        "file:",
        "ssh://",
    ];
    let middles = ["a", "b1", "a/b", "那", "/", ":", "@", "#", ".", "..", "-", " ", "%", "?", "^1"];
    let ends = ["", ".git", ".tgz", ".tar.gz", "#v1", "#semver:^1", &hash, &format!(".tgz{hash}")];
    let mut random = fastrand::Rng::with_seed(7);
    let mut kinds = std::collections::HashSet::new();
    for _ in 0..20_000 {
        let mut text = random.choice(starts).unwrap().to_owned();
        text.extend((0..random.usize(1..5)).map(|_| random.choice(middles).unwrap()));
        text += random.choice(ends).unwrap();
        if let Ok(Source::Remote(remote)) = Source::parse(&text) {
            kinds.insert(std::mem::discriminant(&remote));
            assert_eq!(Source::parse(&remote.to_string()), Ok(Source::Remote(remote)), "{text}");
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn plain_http_and_hosts_that_look_like_options_are_refused() {
    for (text, cause) in [
        ("http://example.invalid/a.tgz", "plain HTTP"),
        ("http://example.invalid/a.git", "plain HTTP"),
        ("git+ssh://-oProxyCommand=true/a", "not a git URL"),
    ] {
        crate::harness::assert_mentions(&Source::parse(text).unwrap_err().message, cause);
    }
}

#[test]
fn a_repositorys_page_on_github_is_the_repository_but_a_file_there_is_a_download() {
    let read = |text| match Source::parse(text).unwrap() {
        Source::Remote(remote) => remote.to_string(),
        folder => panic!("{folder:?}"),
    };
    assert_eq!(read("https://github.com/acme/tools#v1"), "git+https://github.com/acme/tools#v1");
    let release = "https://github.com/acme/tools/releases/download/v1/tools.tgz";
    assert_eq!(read(release), release);
}
