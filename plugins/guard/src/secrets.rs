//! Finds secrets in a text, in time that is linear in its length.

use aho_corasick::AhoCorasick;
use dsh_sdk::prelude::*;
use regex::Regex;

use crate::escapes::{self, Span};

/// In characters.
pub const SHORTEST: usize = 4;
/// A result may hold JSON, such as a log, whose strings hold JSON again.
const MAX_ESCAPING: usize = 3;

/// Apart, since an expression that may fail far ahead would read on again after each match of another.
const FORMATS: [&str; 3] = [TOKENS, WEB_TOKEN, PRIVATE_KEY];
const TOKENS: &str = r"(?x-u) \b (?:
      sk- (?: (?:ant|proj|or|svcacct|admin)-[\w-]{32,} | [[:alnum:]]{32,} ) # DeepSeek, OpenAI, Anthropic
    | (?:AKIA|ASIA) [A-Z0-9]{16} \b                                         # AWS
    | LTAI [[:alnum:]]{12,20} \b                                            # Alibaba Cloud
    | AKID [[:alnum:]]{32} \b                                               # Tencent Cloud
    | AIza [\w-]{35}                                                        # Google
    | gh[pousr]_ [[:alnum:]]{36,} | github_pat_ \w{60,}
    | glpat- [\w-]{20,}
    | xox[abeprs]- \d+ - [[:alnum:]-]{10,}                                  # Slack
    | [rs]k_(?:live|test)_ [[:alnum:]]{20,}                                 # Stripe
    | npm_ [[:alnum:]]{36} \b
    | pypi-AgE [\w-]{50,}
    | hf_ [[:alnum:]]{34} \b                                                # Hugging Face
)";
const WEB_TOKEN: &str = r"(?-u)\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}";
/// It may have been cut short, so its last line is optional. Its first line alone is no secret.
const PRIVATE_KEY: &str = r"(?x-u)
    -----BEGIN [A-Z0-9\ ]{1,30} PRIVATE\ KEY (?:\ BLOCK)? -----
    (?: \s+ [[:alpha:]][[:alpha:]-]{0,20} :\ [\ -~]{1,200} ){0,4}
    (?: \s* [[:alnum:]+/=]{16,} )+
    (?: (?: \s* [[:alnum:]+/=]{1,15} ){0,2} \s* -----END [A-Z0-9\ ]{1,50} ----- )?
";

pub struct Secrets {
    given: Option<AhoCorasick>,
    formats: Vec<Regex>,
}

impl Secrets {
    pub fn new(given: &[String], with_formats: bool) -> Result<Self> {
        // One with several lines may be in a file that has either line ending.
        let with_lf = given.iter().map(|secret| secret.replace("\r\n", "\n"));
        let forms = with_lf.flat_map(|secret| [secret.replace('\n', "\r\n"), secret]);
        let given = (!given.is_empty()).then(|| AhoCorasick::new(forms)).transpose()?;
        let formats = FORMATS.iter().filter(|_| with_formats).map(|format| Regex::new(format));
        Ok(Self { given, formats: formats.collect::<Result<_, _>>()? })
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_none() && self.formats.is_empty()
    }

    /// Where they are, however they are escaped. The spans are in order and apart.
    pub fn find(&self, text: &str) -> Vec<Span> {
        self.find_within(text, MAX_ESCAPING)
    }

    /// As [`Self::find`], in what is between a JSON string's quotes. No span splits an escape.
    pub fn find_in_string(&self, json: &str) -> Vec<Span> {
        match json.contains('\\') {
            true => self.find_escaped(json, MAX_ESCAPING),
            false => self.find_within(json, 0),
        }
    }

    /// No key's format is all digits, but a PIN is.
    pub fn is_in_number(&self, number: &str) -> bool {
        self.given.as_ref().is_some_and(|given| given.is_match(number))
    }

    fn find_within(&self, text: &str, escaping: usize) -> Vec<Span> {
        let mut spans = Vec::new();
        if text.len() < SHORTEST {
            return spans;
        }
        // Were only the first of two that overlap hidden, the end of the other would show.
        for found in self.given.iter().flat_map(|given| given.find_overlapping_iter(text)) {
            add(&mut spans, found.range());
        }
        spans.extend(self.formats.iter().flat_map(|it| it.find_iter(text)).map(|it| it.range()));
        if escaping > 0 && text.contains('\\') {
            spans.extend(self.find_escaped(text, escaping - 1));
        }
        // They are a few runs that are each in order, which this sort merges in linear time.
        spans.sort_by_key(|span| span.start);
        let mut apart = Vec::new();
        for span in spans {
            add(&mut apart, span);
        }
        apart
    }

    fn find_escaped(&self, text: &str, escaping: usize) -> Vec<Span> {
        let mut spans = self.find_within(&escapes::remove(text), escaping);
        if !spans.is_empty() {
            escapes::restore(text, &mut spans);
        }
        spans
    }
}

/// Joins `span` with those at the end that it overlaps.
fn add(spans: &mut Vec<Span>, mut span: Span) {
    while let Some(last) = spans.pop_if(|last| last.end > span.start) {
        span = last.start.min(span.start)..last.end.max(span.end);
    }
    spans.push(span);
}
