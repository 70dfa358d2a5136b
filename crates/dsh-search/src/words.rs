//! From text to the terms that are compared.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;

const FILLERS: &str = "a about above after again all also am an and any are aren as at be because \
    been before being below between both but by can could d did do does doing don during each few \
    for from further had has have having he help her here hers him his how i if in into is it its \
    just like ll m may me might more most must my myself need no nor not of on once only or other \
    our ours own please re s same she should so some such t than that the their theirs them then \
    there these they this those through to too until us ve very want was we were what when where \
    which while who whom why will with would you your yours yourself \
    的 了 吗 呢 吧 啊 我 你 他 她 它 们 请 是 在 和 与 或 把 被 这 那 个 一 下 帮";

const VAGUE: &str = "able actually additional assist assistance available based best better \
    certain come comprehensive current currently detail detailed different easily especially even \
    every everything find get give go good great hello hey hi highly however include including \
    information interested keep kindly know let look looking lot make many much new now offer one \
    particular particularly possible provide really recommend regarding related see several show \
    something specific specifically suggest sure take tell thank thanks thing think try use used \
    various way well whether within wonder yes \
    一下 一个 什么 怎么 如何 可以 能否 帮我 我想 我要 请问 需要 工具";

/// How much a word tells of what is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Telling,
    /// Nearly any request might have it. A few tools' descriptions do not show how common it is.
    Vague,
    /// It only tells names apart, such as `zoom_in` from `zoom_out`.
    Filler,
}

/// A word as it is compared: its stem, and its kind.
pub fn term(word: &str) -> (String, Kind) {
    static FILLER_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| FILLERS.split(' ').collect());
    static VAGUE_STEMS: LazyLock<HashSet<String>> =
        LazyLock::new(|| VAGUE.split(' ').map(stem).collect());
    if FILLER_WORDS.contains(word) {
        return (word.to_owned(), Kind::Filler);
    }
    let stem = stem(word);
    let is_lone_character = word.chars().count() == 1 && word.starts_with(is_unspaced);
    let kind =
        if is_lone_character || VAGUE_STEMS.contains(&stem) { Kind::Vague } else { Kind::Telling };
    (stem, kind)
}

fn stem(word: &str) -> String {
    // The stemmer copies the word at each change, and no English one is this long.
    match word.is_ascii() && word.len() <= 64 {
        true => Stemmer::create(Algorithm::English).stem(word).into_owned(),
        false => word.to_owned(),
    }
}

/// Gives each word in lower case. One in camel case comes both whole and in parts, and a script that
/// has no spaces comes as each character and each pair.
pub fn split(text: &str, mut each: impl FnMut(&str)) {
    // Chinese text often has Latin letters and digits in their full-width forms.
    let text: Cow<'_, str> = if text.is_ascii() { text.into() } else { text.nfkc().collect() };
    for word in text.split(|c: char| !c.is_alphanumeric() || is_unspaced(c)) {
        let (mut start, mut is_after_lower) = (0, false);
        for (at, c) in word.char_indices() {
            if c.is_uppercase() && is_after_lower {
                each(&word[start..at].to_lowercase());
                start = at;
            }
            is_after_lower = c.is_lowercase();
        }
        if start > 0 {
            each(&word[start..].to_lowercase());
        }
        if !word.is_empty() {
            each(&word.to_lowercase());
        }
    }
    let mut previous = None;
    for (at, c) in text.char_indices() {
        let (here, end) = (is_unspaced(c).then_some(at), at + c.len_utf8());
        if here.is_some() {
            each(&text[at..end]);
            if let Some(previous) = previous {
                each(&text[previous..end]);
            }
        }
        previous = here;
    }
}

/// Thai, kana, Chinese characters, and Hangul, whose words take their particles with no space.
pub fn is_unspaced(c: char) -> bool {
    matches!(c,
        '\u{e01}'..='\u{e4e}'
        | '\u{3041}'..='\u{30fa}'
        | '\u{30fc}'
        | '\u{3400}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7a3}'
        | '\u{20000}'..='\u{3ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        let mut words = Vec::new();
        split(text, |word| words.push(word.to_owned()));
        words
    }

    #[test]
    fn names_and_mixed_text_come_apart() {
        assert_eq!(words("list_PRs on GitHub!"), ["list", "prs", "on", "git", "hub", "github"]);
        assert_eq!(words("把ＰＤＦ转图，好"), ["pdf", "把", "转", "图", "转图", "好"]);
    }

    #[test]
    fn forms_of_a_word_are_one_term() {
        assert_eq!(term("queries"), term("querying"));
        assert_eq!(
            ["file", "provides", "the"].map(|word| term(word).1),
            [Kind::Telling, Kind::Vague, Kind::Filler]
        );
    }

    #[test]
    fn any_text_gives_terms_that_fit_on_a_line() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut next = || match random.u8(..3) {
                0 => random.char(..),
                1 => random.char('\u{3000}'..'\u{5000}'),
                _ => random.char(..'\u{180}'),
            };
            let text: String = (0..12).map(|_| next()).collect();
            for (stem, _) in words(&text).iter().map(|word| term(word)) {
                assert!(!stem.is_empty() && !stem.contains('\n'), "{text:?}");
            }
        }
    }
}
