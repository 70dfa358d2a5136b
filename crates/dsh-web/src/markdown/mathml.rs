//! LaTeX as MathML that is safe in a page.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

/// The converter recurses, as often as once for each byte, and takes some 25 KiB each time in a
/// debug build. A longer formula stays text.
pub(super) const MAX_BYTES: usize = 1500;
const STACK_BYTES: usize = MAX_BYTES * (128 << 10);

const TAGS: &str = "math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts \
    mroot mrow mspace msqrt msub msubsup msup mtable mtd mtext mtr munder munderover";
const ATTRIBUTES: &str = "accent accentunder display displaystyle form height largeop linethickness \
    lspace mathvariant maxsize minsize movablelimits notation rspace scriptlevel stretchy symmetric \
    width";
const STYLES: &str = "border-left border-right border-top color justify-items padding-bottom \
    padding-left padding-right padding-top text-align width";

/// Gives `None` for each that cannot be converted.
pub(super) fn convert(formulas: &[(&str, MathDisplay)]) -> Vec<Option<String>> {
    let convert = || {
        let converter = LatexToMathML::new(MathCoreConfig::default()).ok()?;
        let one = |&(latex, display): &(&str, _)| {
            vetted(&converter.convert_with_local_state(latex, display).ok()?.mathml)
        };
        Some(formulas.iter().map(one).collect())
    };
    if formulas.is_empty() {
        return Vec::new();
    }
    let converted = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn_scoped(scope, convert).ok()?.join().ok()?
    });
    converted.unwrap_or_else(|| vec![None; formulas.len()])
}

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// The converter copies some of a formula's text as it is, such as an operator's name. So each tag
/// is written anew, from what is known to be harmless.
fn vetted(mathml: &str) -> Option<String> {
    let (mut kept, mut open) = (String::new(), Vec::new());
    for piece in mathml.strip_prefix('<')?.split('<') {
        let (tag, text) = piece.split_once('>')?;
        if let Some(name) = tag.strip_prefix('/') {
            kept += &format!("</{}>", open.pop().filter(|last| *last == name)?);
        } else {
            let (tag, is_empty) = tag.strip_suffix('/').map_or((tag, false), |tag| (tag, true));
            let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
            is_among(TAGS, name).then_some(())?;
            kept += &format!("<{name}{}{}>", harmless(attributes), if is_empty { "/" } else { "" });
            open.extend((!is_empty).then_some(name));
        }
        kept += text;
    }
    open.is_empty().then_some(kept)
}

/// The page's policy allows no `style`, so the page sets each itself.
fn harmless(attributes: &str) -> String {
    let is_plain =
        |value: &str| value.chars().all(|c| c.is_ascii_alphanumeric() || " .:;#%-".contains(c));
    let is_style = |rule: &str| is_among(STYLES, rule.split(':').next().unwrap_or_default().trim());
    let (mut kept, mut parts) = (String::new(), attributes.split('"'));
    while let (Some(name), Some(value)) = (parts.next(), parts.next().filter(|it| is_plain(it))) {
        match name.trim().trim_end_matches('=') {
            "style" if value.split_terminator(';').all(is_style) => {
                kept += &format!(r#" data-style="{value}""#)
            }
            name if is_among(ATTRIBUTES, name) => kept += &format!(r#" {name}="{value}""#),
            _ => {}
        }
    }
    kept
}
