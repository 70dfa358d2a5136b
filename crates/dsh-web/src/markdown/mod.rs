//! A model's Markdown as HTML that can run and fetch nothing. Every tag and attribute in it is
//! written by the renderer: raw HTML becomes text, and an image becomes a link.

mod links;
mod mathml;
mod maths;
#[cfg(test)]
mod tests;

use pulldown_cmark::{
    CowStr, Event, LinkType, Options, Parser, Tag, TagEnd, TextMergeStream, html,
};

/// A noncharacter, which the parser takes for a letter.
const PAD: &str = "\u{fdd0}";

pub(crate) fn to_html(markdown: &str) -> String {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    // Whether each open link was kept.
    let mut kept = Vec::new();
    let (text, formulas) = maths::take_out(markdown, options);
    let padded = pad_bold(&text);
    let events = Parser::new_ext(&padded, options).filter_map(|event| match event {
        Event::SoftBreak => Some(Event::HardBreak),
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(
            Tag::Link { link_type, dest_url, title, id }
            | Tag::Image { link_type, dest_url, title, id },
        ) => {
            let dest_url = CowStr::from(dest_url.replace(PAD, ""));
            let is_kept = link_type == LinkType::Email || links::is_harmless(&dest_url);
            kept.push(is_kept);
            is_kept.then_some(Event::Start(Tag::Link { link_type, dest_url, title, id }))
        }
        Event::End(TagEnd::Link | TagEnd::Image) => kept.pop()?.then_some(Event::End(TagEnd::Link)),
        other => Some(other),
    });
    let mut output = String::new();
    html::push_html(
        &mut output,
        maths::put_in(links::find(TextMergeStream::new(events)), &formulas).into_iter(),
    );
    // Text has its `<` escaped, so these find only the renderer's own tags. The page's policy allows
    // no `style`, so the page sets each itself.
    output
        .replace(PAD, "")
        .replace("<a href=", "<a target=\"_blank\" rel=\"noopener noreferrer\" href=")
        .replace("<th style=", "<th data-style=")
        .replace("<td style=", "<td data-style=")
}

/// CommonMark wants a space outside a `**` that has punctuation inside it, and Chinese has no
/// spaces. Between two letters, `**` needs none.
fn pad_bold(mut rest: &str) -> String {
    let mut padded = String::new();
    while let Some(at) = rest.find("**") {
        let (before, after) = (&rest[..at], rest[at..].trim_start_matches('*'));
        let sides = [before.chars().next_back(), after.chars().next()].map(|c| c.unwrap_or(' '));
        let is_tight = !sides.iter().any(|&c| c.is_whitespace() || c == '\\');
        let pad = if is_tight && !sides.iter().all(char::is_ascii) { PAD } else { "" };
        padded.extend([before, pad, &rest[at..rest.len() - after.len()], pad]);
        rest = after;
    }
    padded + rest
}
