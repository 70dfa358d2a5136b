//! The links of the READMEs and of `docs/`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

fn repository() -> PathBuf {
    super::crates().join("..").canonicalize().unwrap()
}

fn is_page(path: &Path) -> bool {
    path.extension() == Some("md".as_ref())
}

fn docs() -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(repository().join("docs")).sort_by_file_name().into_iter();
    let files = entries.map(|entry| entry.unwrap().into_path());
    let pages: Vec<_> = files.filter(|file| is_page(file)).collect();
    assert!(pages.len() > 5, "{pages:?}");
    pages
}

/// Where its links and images lead, unless that is outside the repository.
fn links(page: &Path) -> Vec<String> {
    let markdown = fs::read_to_string(page).unwrap();
    let mut links = Vec::new();
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            && !dest_url.contains(':')
        {
            links.push(dest_url.to_string());
        }
    }
    links
}

/// The anchors that GitHub gives its headings.
fn anchors(page: &Path) -> BTreeSet<String> {
    let markdown = fs::read_to_string(page).unwrap();
    let (mut anchors, mut heading) = (BTreeSet::new(), String::new());
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading += &text,
            Event::End(TagEnd::Heading(_)) => {
                let mut plain = heading.to_lowercase().replace(' ', "-");
                plain.retain(|c| c.is_alphanumeric() || "-_".contains(c));
                let (mut anchor, mut repeats) = (plain.clone(), 0);
                while !anchors.insert(anchor) {
                    repeats += 1;
                    anchor = format!("{plain}-{repeats}");
                }
            }
            _ => {}
        }
    }
    anchors
}

/// The file that a link on `page` leads to, if that exists and has the link's anchor.
fn resolve(page: &Path, link: &str) -> Option<PathBuf> {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if path.is_empty() { page.to_owned() } else { page.with_file_name(path) };
    let target = target.canonicalize().ok()?;
    (anchor.is_empty() || is_page(&target) && anchors(&target).contains(anchor)).then_some(target)
}

#[test]
fn every_link_leads_somewhere() {
    let readmes = ["README.md", "README.zh.md"].map(|name| repository().join(name));
    let mut broken = Vec::new();
    for page in docs().iter().chain(&readmes) {
        for link in links(page) {
            if resolve(page, &link).is_none() {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn the_index_lists_every_page() {
    let index = repository().join("docs/README.md");
    let listed: Vec<_> = links(&index).iter().filter_map(|link| resolve(&index, link)).collect();
    for page in docs() {
        assert!(page == index || listed.contains(&page), "{} is not listed", page.display());
    }
}
