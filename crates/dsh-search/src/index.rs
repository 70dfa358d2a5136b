//! Scores tools by their words, with BM25.

use std::collections::{BTreeMap, HashMap};

use dsh_tool::Definition;
use memchr::memmem;

use crate::words::{Kind, split, term};

/// What a word counts for, by where it stands. In the description, that is 1.
const IN_NAME: f32 = 2.5;
const IN_PLUGIN: f32 = 0.5;
const IN_PARAMETER: f32 = 0.3;
/// For a word of the query that is vague or a filler.
const WEAK: f32 = 0.3;
/// For a term that holds the query's, as `websearch` holds `search`, or that begins it.
const PARTIAL: f32 = 0.5;
const SHORTEST_PART: usize = 4;
const LONGEST_PART: usize = 32;
/// BM25's `k1` and `b`.
const SATURATION: f32 = 1.2;
const LENGTH_MATTERS: f32 = 0.5;

#[derive(Default)]
pub(crate) struct Index {
    tools: usize,
    numbers: HashMap<String, usize>,
    /// For each term, the tools that have it, and how strongly.
    postings: Vec<Vec<(u32, f32)>>,
    /// Each term on a line, so that one scan finds all that hold a word.
    lines: String,
    line_starts: Vec<usize>,
}

impl Index {
    /// Each tool comes with its plugin's name.
    pub fn of<'a>(tools: impl Iterator<Item = (&'a Definition, String)>) -> Self {
        let (mut index, mut lengths) = (Self::default(), Vec::new());
        // Stemming is most of the work, and most words come again.
        let mut known: HashMap<String, (usize, Kind)> = HashMap::new();
        for (tool, plugin) in tools {
            let mut length = 0.0;
            for (text, weight) in texts(tool, &plugin) {
                split(text, |word| {
                    let (number, kind) = known.get(word).copied().unwrap_or_else(|| {
                        let (stem, kind) = term(word);
                        *known.entry(word.to_owned()).or_insert((index.number(stem), kind))
                    });
                    if kind != Kind::Filler || weight == IN_NAME {
                        index.count(number, weight);
                        length += weight;
                    }
                });
            }
            lengths.push(length);
            index.tools += 1;
        }
        let usual = lengths.iter().sum::<f32>() / lengths.len() as f32;
        for (tool, count) in index.postings.iter_mut().flatten() {
            let length = 1.0 - LENGTH_MATTERS + LENGTH_MATTERS * lengths[*tool as usize] / usual;
            *count *= (SATURATION + 1.0) / (*count + SATURATION * length);
        }
        index
    }

    fn number(&mut self, stem: String) -> usize {
        *self.numbers.entry(stem).or_insert_with_key(|stem| {
            self.line_starts.push(self.lines.len());
            self.lines.extend([stem, "\n"]);
            self.postings.push(Vec::new());
            self.postings.len() - 1
        })
    }

    /// For the tool that is being added.
    fn count(&mut self, number: usize, weight: f32) {
        let (postings, tool) = (&mut self.postings[number], self.tools as u32);
        match postings.last_mut() {
            Some((last, count)) if *last == tool => *count += weight,
            _ => postings.push((tool, weight)),
        }
    }

    /// For each tool in order; 0 if it has none of the words.
    pub fn scores(&self, query: &str) -> Vec<f32> {
        // In order, so that fillers come last.
        let mut terms = BTreeMap::<_, f32>::new();
        split(query, |word| {
            let (stem, kind) = term(word);
            *terms.entry((kind, stem)).or_default() += 1.0;
        });
        let is_all_fillers = terms.keys().all(|(kind, _)| *kind == Kind::Filler);
        let (mut scores, mut best) = (vec![0.0; self.tools], vec![0.0; self.tools]);
        for ((kind, stem), times) in terms {
            let matches = self.matches(&stem, kind);
            let postings = || {
                matches.iter().flat_map(|&(number, worth)| {
                    let postings = self.postings[number].iter();
                    postings.map(move |(tool, strength)| (*tool as usize, worth * strength))
                })
            };
            // A tool that matches a word in several ways counts only the best.
            for (tool, score) in postings() {
                best[tool] = score.max(best[tool]);
            }
            let weight = times.sqrt() * if kind == Kind::Telling { 1.0 } else { WEAK };
            for (tool, _) in postings() {
                let score = std::mem::take(&mut best[tool]);
                if kind != Kind::Filler || is_all_fillers || scores[tool] > 0.0 {
                    scores[tool] += weight * score;
                }
            }
        }
        scores
    }

    /// The terms that stand for a word of the query, each with its worth.
    fn matches(&self, stem: &str, kind: Kind) -> Vec<(usize, f32)> {
        let exact = self.numbers.get(stem).map(|&number| (number, self.rarity(number)));
        let mut parts = Vec::new();
        if kind == Kind::Telling && stem.chars().count() >= SHORTEST_PART {
            let places = memmem::find_iter(self.lines.as_bytes(), stem);
            parts.extend(places.filter_map(|at| {
                let number = self.line_starts.partition_point(|start| *start <= at) - 1;
                // What comes before must be able to be a word, so `train` does not hold `rain`.
                (!matches!(at - self.line_starts[number], 1 | 2)).then_some(number)
            }));
            parts.dedup();
            let ends = stem.char_indices().take(LONGEST_PART).skip(SHORTEST_PART);
            parts.extend(ends.filter_map(|(end, _)| self.numbers.get(&stem[..end])));
        }
        // A rare `profile` must not be worth more to a search for `file` than that word itself.
        let most = exact.map_or(f32::MAX, |(_, rarity)| rarity);
        let partial = |number| (number, PARTIAL * self.rarity(number).min(most));
        parts.into_iter().map(partial).chain(exact).collect()
    }

    fn rarity(&self, number: usize) -> f32 {
        let (all, having) = (self.tools as f32, self.postings[number].len() as f32);
        ((all - having + 0.5) / (having + 0.5)).ln_1p()
    }
}

fn texts<'a>(tool: &'a Definition, plugin: &'a str) -> impl Iterator<Item = (&'a str, f32)> {
    let parameters = tool.input_schema.properties().flat_map(|(name, schema)| {
        let choices = schema["enum"].as_array().into_iter().flatten();
        let texts = choices.chain([&schema["description"]]).filter_map(|text| text.as_str());
        texts.chain([name.as_str()]).map(|text| (text, IN_PARAMETER))
    });
    let title = tool.title.as_deref().unwrap_or_default();
    [(tool.name.as_str(), IN_NAME), (title, 1.0), (&tool.description, 1.0), (plugin, IN_PLUGIN)]
        .into_iter()
        .chain(parameters)
}
