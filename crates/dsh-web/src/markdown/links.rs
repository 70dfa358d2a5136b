//! Makes a link of each bare URL.

use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

pub(super) fn find<'a>(events: impl Iterator<Item = Event<'a>>) -> Vec<Event<'a>> {
    let mut finder = LinkFinder::new();
    // Chinese has no space after a URL.
    finder.kinds(&[LinkKind::Url]).url_can_be_iri(false);
    let (mut all, mut depth) = (Vec::new(), 0);
    for event in events {
        match &event {
            Event::Start(Tag::Link { .. } | Tag::CodeBlock(_)) => depth += 1,
            Event::End(TagEnd::Link | TagEnd::CodeBlock) => depth -= 1,
            Event::Text(text) if depth == 0 && text.contains("://") => {
                for span in finder.spans(text) {
                    let text = span.as_str().to_owned();
                    let is_link = span.kind().is_some() && is_harmless(&text);
                    all.extend(is_link.then(|| start_of(&text)));
                    all.push(Event::Text(text.into()));
                    all.extend(is_link.then_some(Event::End(TagEnd::Link)));
                }
                continue;
            }
            _ => {}
        }
        all.push(event);
    }
    all
}

fn start_of(url: &str) -> Event<'static> {
    let (dest_url, title, id) = (url.to_owned().into(), "".into(), "".into());
    Event::Start(Tag::Link { link_type: LinkType::Autolink, dest_url, title, id })
}

pub(super) fn is_harmless(url: &str) -> bool {
    ["https://", "http://", "mailto:"]
        .iter()
        .any(|scheme| url.to_ascii_lowercase().starts_with(scheme))
}
