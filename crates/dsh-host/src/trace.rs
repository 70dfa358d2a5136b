//! A call's place in a distributed trace, as W3C Trace Context writes it.

use std::sync::Arc;

/// The most that the standard has everyone pass on.
const MAX_STATE: usize = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub trace: [u8; 16],
    pub id: [u8; 8],
    /// Whether whoever began the trace wants it kept.
    pub is_sampled: bool,
    pub state: Option<Arc<str>>,
}

impl Span {
    /// Gives `None` for a `traceparent` that is malformed, upon which a new trace is to begin.
    pub fn parse(traceparent: &str, tracestate: Option<&str>) -> Option<Self> {
        let mut fields = traceparent.trim().split('-');
        let [version] = bytes(fields.next()?)?;
        let (trace, id) = (bytes(fields.next()?)?, bytes(fields.next()?)?);
        let [flags] = bytes(fields.next()?)?;
        // A later version may have more fields.
        let is_known = version != 0xff && (version > 0 || fields.next().is_none());
        let state = tracestate.filter(|state| state.len() <= MAX_STATE).map(Arc::from);
        let span = Self { trace, id, is_sampled: flags & 1 == 1, state };
        (is_known && trace != [0; 16] && id != [0; 8]).then_some(span)
    }

    /// That of the program which has started this one.
    pub(crate) fn inherited() -> Option<Self> {
        let [parent, state] = ["TRACEPARENT", "TRACESTATE"].map(|name| std::env::var(name).ok());
        Self::parse(&parent?, state.as_deref())
    }

    /// Without a parent, it begins a trace.
    pub(crate) fn below(parent: Option<&Self>) -> Self {
        match parent {
            Some(parent) => Self { id: random(), ..parent.clone() },
            None => Self { trace: random(), id: random(), is_sampled: true, state: None },
        }
    }
}

fn bytes<const N: usize>(field: &str) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    hex::decode_to_slice(field, &mut bytes).ok()?;
    (!field.contains(char::is_uppercase)).then_some(bytes)
}

fn random<const N: usize>() -> [u8; N] {
    std::array::from_fn(|_| fastrand::u8(..))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOUND: &str = "00-0123456789abcdef0123456789abcdef-00000000000000ff-01";

    #[test]
    fn only_a_sound_traceparent_is_continued() {
        let span = Span::parse(SOUND, Some("a=b")).unwrap();
        assert_eq!((span.trace[0], span.id[7], span.is_sampled), (1, 255, true));
        assert!(!Span::parse(&SOUND.replace("f-01", "f-02"), None).unwrap().is_sampled);
        assert!(Span::parse(&format!("01{}-more", &SOUND[2..]), None).is_some());
        let unsound = [
            format!("{SOUND}-more"),
            format!("ff{}", &SOUND[2..]),
            SOUND.replace("ff", "00"),
            SOUND.replace("0123456789abcdef", "0000000000000000"),
            SOUND.to_uppercase(),
        ];
        for text in unsound {
            assert_eq!(Span::parse(&text, None), None, "{text}");
        }
    }

    #[test]
    fn a_changed_character_is_refused_or_changes_the_span() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (mut text, at) = (SOUND.to_owned(), random.usize(3..52));
            text.replace_range(at..=at, random.choice(["", "-", "0", "f", "g", "字"]).unwrap());
            assert_eq!(Span::parse(&text, None) == Span::parse(SOUND, None), text == SOUND);
        }
    }
}
