//! What a schema takes in memory once it is compiled, estimated beforehand.
//!
//! The text says little of that: `\p{L}{100}x` takes megabytes.

use std::collections::{HashMap, HashSet};

use fancy_regex::Expr;
use jsonschema_regex::{Search, search_form, split_leading_lookaheads, to_rust_regex};
use serde_json::{Map, Value};

use crate::json::size;
use crate::{SchemaError, dashes};

/// The most that one schema may take.
pub(crate) const MAX_FOOTPRINT: usize = 48 << 20;
/// What a pattern may remember of the texts that it has read.
pub(crate) const PATTERN_CACHE: usize = 32 << 10;

/// How many nodes a schema may have once each `$ref` is replaced by its target.
const MAX_EXPANDED: u64 = 1_000_000;
/// How many levels it may have then.
const MAX_EXPANDED_DEPTH: usize = 500;
const VALUE_BYTES: usize = 128;
/// One compiled expression with its caches, of which each thread has its own.
const ENGINE_BYTES: usize = 4 * PATTERN_CACHE;
/// The caches of a leading lookahead, to which the validator does not apply [`PATTERN_CACHE`].
const FREE_CACHE_BYTES: usize = 4 << 20;
const STATE_BYTES: usize = 80;
/// What each `$ref` takes for a key of its target, besides the key's text.
const LINK_BYTES: usize = 48;
/// The validator makes one more copy of a schema that has one of these.
const COPIED: [&str; 6] =
    ["not", "$anchor", "$dynamicAnchor", "$id", "unevaluatedProperties", "unevaluatedItems"];

/// In bytes, unless it is too costly to compile.
pub(crate) fn measure(schema: &Value) -> Result<usize, SchemaError> {
    if expanded_size(schema, schema, 0, &mut HashMap::new()) > MAX_EXPANDED {
        let limit = format!("{MAX_EXPANDED} nodes or {MAX_EXPANDED_DEPTH} levels");
        return Err(SchemaError::at("", format!("its `$ref`s expand past {limit}")));
    }
    let bytes = estimate(schema);
    if bytes > MAX_FOOTPRINT {
        let cause = format!("compiled, it would take over {} of memory", size(MAX_FOOTPRINT));
        let remedy = "make it smaller, or use `maxLength` in place of a long `{n}` in a pattern";
        return Err(SchemaError::at("", format!("{cause}; {remedy}")));
    }
    Ok(bytes)
}

/// Validation runs in the host, where a few `$ref`s that multiply would stall every plugin, and a
/// long chain of them would overflow the stack.
fn expanded_size<'a>(
    node: &'a Value,
    root: &'a Value,
    depth: usize,
    known: &mut HashMap<&'a str, u64>,
) -> u64 {
    if depth > MAX_EXPANDED_DEPTH {
        return u64::MAX;
    }
    let mut size = 1;
    if let Some(pointer) = node["$ref"].as_str().and_then(|uri| uri.strip_prefix('#')) {
        if let (false, Some(target)) = (known.contains_key(pointer), root.pointer(pointer)) {
            // Counting a target as 1 while inside it lets a recursive schema through.
            known.insert(pointer, 1);
            let inner = expanded_size(target, root, depth + 1, known);
            known.insert(pointer, inner);
        }
        size = known.get(pointer).copied().unwrap_or(1);
    }
    let fields = node.as_object().into_iter().flat_map(Map::values);
    (fields.chain(node.as_array().into_iter().flatten()))
        .fold(size, |size, child| size.saturating_add(expanded_size(child, root, depth + 1, known)))
}

fn estimate(schema: &Value) -> usize {
    let mut found = Found::default();
    let mut bytes = found.weigh(schema, 0, 1);
    for (pointer, uses) in found.references {
        let mut within = Found::default();
        bytes += schema.pointer(pointer).map_or(0, |target| within.weigh(target, pointer.len(), 1));
        bytes += uses * within.link_bytes;
    }
    for pattern in found.patterns {
        if bytes > MAX_FOOTPRINT {
            break;
        }
        // Either may be the one that is compiled.
        let spellings = HashSet::from([pattern.to_owned(), dashes::escape(pattern)]);
        bytes = bytes.saturating_add(spellings.iter().map(|it| of_pattern(it)).fold(0, usize::max));
    }
    bytes
}

#[derive(Default)]
struct Found<'a> {
    patterns: HashSet<&'a str>,
    /// How often each pointer is used.
    references: HashMap<&'a str, usize>,
    /// What a `$ref` to all that was weighed would take.
    link_bytes: usize,
}

impl<'a> Found<'a> {
    /// Each keyword keeps its whole path, which here is `path` bytes long.
    fn weigh(&mut self, node: &'a Value, path: usize, copies: usize) -> usize {
        let mut bytes = path + copies * (VALUE_BYTES + node.as_str().map_or(0, str::len));
        for item in node.as_array().into_iter().flatten() {
            bytes += self.weigh(item, path, copies);
        }
        let Some(fields) = node.as_object() else { return bytes };
        let copies = copies + usize::from(COPIED.iter().any(|key| fields.contains_key(*key)));
        for (key, inner) in fields {
            match (key.as_str(), inner) {
                ("pattern", Value::String(pattern)) => self.patterns.extend([pattern.as_str()]),
                ("patternProperties", Value::Object(all)) => {
                    self.patterns.extend(all.keys().map(String::as_str));
                }
                ("$ref", Value::String(uri)) => {
                    *self.references.entry(uri.trim_start_matches('#')).or_default() += 1;
                }
                _ => {}
            }
            self.link_bytes += LINK_BYTES + key.len();
            bytes += copies * (VALUE_BYTES + key.len());
            bytes += self.weigh(inner, path + key.len(), copies);
        }
        bytes
    }
}

fn of_pattern(pattern: &str) -> usize {
    // Even to read it takes this much.
    let floor = pattern.len() * STATE_BYTES;
    if floor > MAX_FOOTPRINT {
        return floor;
    }
    let Some(parts) = split_leading_lookaheads(pattern) else {
        return floor.max(Shape::of(pattern).bytes());
    };
    let of_part = |part: &String| {
        let shape = Shape::of(part);
        // A cache has at most an entry for each set of places that a match can be at.
        shape.bytes().saturating_add(FREE_CACHE_BYTES.min(1024 << shape.places.min(20)))
    };
    parts.iter().map(of_part).fold(floor, usize::saturating_add)
}

/// A pattern, with each counted repetition written out.
#[derive(Default)]
struct Shape {
    /// Characters and classes.
    places: usize,
    /// Of an automaton that reads UTF-8 a byte at a time.
    states: usize,
    groups: usize,
    /// What repetition does not multiply.
    fixed_bytes: usize,
}

impl Shape {
    /// One that does not parse has no shape, and compiling will say why.
    fn of(pattern: &str) -> Self {
        let Ok(translated) = to_rust_regex(pattern) else { return Self::default() };
        // Such as `^\p{L}{1,1000}$`, whose characters are only counted.
        if let Some(Search::RepeatedClass(_)) = search_form(pattern, &translated) {
            return Self { fixed_bytes: PATTERN_CACHE, ..Self::default() };
        }
        let mut shape = Self { fixed_bytes: ENGINE_BYTES, ..Self::default() };
        if let Ok(tree) = Expr::parse_tree(&translated) {
            shape.add(&tree.expr, 1);
        }
        shape
    }

    fn add(&mut self, expr: &Expr, mut times: usize) {
        let mut states = 0;
        match expr {
            Expr::Literal { val, .. } => states = val.len(),
            Expr::Any { .. } => states = 16,
            Expr::Delegate { inner, .. } => {
                // Beside a lookaround, a class is compiled apart.
                self.fixed_bytes += 4 << 10;
                states = states_of_class(inner);
            }
            Expr::Repeat { lo, hi, .. } => {
                times = times.saturating_mul(if *hi == usize::MAX { lo + 1 } else { *hi });
            }
            Expr::Group(_) => self.groups += 1,
            Expr::LookAround(..) | Expr::AtomicGroup(_) => self.fixed_bytes += ENGINE_BYTES,
            // These are written out without bound, and JavaScript has none.
            Expr::SubroutineCall(_) => states = usize::MAX,
            _ => {}
        }
        self.places = self.places.saturating_add(if states > 0 { times } else { 0 });
        self.states = self.states.saturating_add(states.max(2).saturating_mul(times));
        for child in expr.children_iter() {
            self.add(child, times);
        }
    }

    /// A search may keep the place of every group for every state.
    fn bytes(&self) -> usize {
        self.states.saturating_mul(STATE_BYTES + 32 * self.groups).saturating_add(self.fixed_bytes)
    }
}

fn states_of_class(class: &str) -> usize {
    let is_property =
        [r"\p", r"\P", r"\w", r"\W", r"\d", r"\D"].iter().any(|it| class.contains(it));
    let is_ascii = class.is_ascii() && !["^", r"\u", r"\x"].iter().any(|it| class.contains(it));
    match (is_property, is_ascii) {
        (true, _) => 900 + class.len(),
        (false, true) => 2 + class.len() / 16,
        (false, false) => 16 + class.len() / 2,
    }
}
