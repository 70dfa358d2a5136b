use serde_json::{Value, json};

use super::{Document, MAX_BYTES, Yaml};

fn parse(text: &str) -> dsh_diagnostic::Result<Yaml> {
    Yaml::parse(&Document { path: "test.yml".into(), text: text.into() }, MAX_BYTES)
}

fn value_of(yaml: &Yaml) -> Value {
    yaml.read(|_| None, &mut Vec::new()).unwrap()
}

#[track_caller]
fn edited(text: &str, new: &Value) -> String {
    let yaml = parse(text).unwrap();
    let result = yaml.edited(&value_of(&yaml), new);
    let result = result.unwrap_or_else(|error| panic!("{error}, for {new} in:\n{text}"));
    assert_eq!(&value_of(&result), new, "from:\n{text}\nto:\n{}", result.to_text());
    result.to_text()
}

#[test]
fn a_change_touches_only_its_own_lines() {
    for (before, new, after) in [
        ("b: 1   # one\n\na: 2\n", json!({ "a": 2, "b": 3 }), "b: 3   # one\n\na: 2\n"),
        ("a: 1\r\n# end", json!({ "a": 1, "b": [2] }), "a: 1\r\nb:\r\n- 2\r\n# end\r\n"),
        ("a: [] # none\n---\n", json!({ "a": [{ "b": 1 }] }), "a: # none\n- b: 1\n---\n"),
        ("a: 1 # why\nb: 2\n", json!({ "b": 2 }), "# why\nb: 2\n"),
        ("a: {b: 1, c: 2}\n", json!({ "a": { "b": 1, "d": "x,y" } }), "a: {b: 1, d: \"x,y\"}\n"),
        ("a:\n    - x\n", json!({ "a": ["x", "y"] }), "a:\n    - x\n    - \"y\"\n"),
        ("a: &x 1\nb: *x\n", json!({ "a": 2, "b": 1 }), "a: 2\nb: 1\n"),
        ("# nothing yet\n", json!({ "a": null }), "# nothing yet\na:\n"),
    ] {
        assert_eq!(edited(before, &new), after);
    }
}

const SAMPLES: [&str; 6] = [
    "# c1\na: 1 # c2\nb: # c3\n  # c4\n  c: [x, 'y # no', {d: 1}] # c5\n  e:\n  - name: p # c6\n    f:\n\n  # c7\n  - name: q\n    g: ~\n    # c8\n# c9\n",
    "---\nd: &d # c1\n  x: 1.10\n  y: &l [a, b]\ne: &e {z: 名字}\nm:\n  <<: [*d, *e] # c2\n  x: 2\nn: *d\no:\n  - *l\n  - <<: *e\n---\n",
    "{ # c1\n  \"a\": [ # c2\n    1, # c3\n    {name: p, b: , c} # c4\n  ],\n  \"d\": {}, e: [[], [x,],]\n} # c5\n",
    "a: | # c1\n  one\n  # not one\n\nb: >-\n   two\n   三\nc:\n  - |+\n    kept\n\n  - \"two\n    lines\" # c2\n  - plain\n    too\nd: |\ne: |\n  last",
    "a:\n- - 1 # c1\n  - 2\n-\n  b: 1\n- # c2\n  c: 1\n-\n-   d: 1\n    e:    ''\n'f' : !!str 1\n...\n",
    "  a: 1\r\n  b:\r\n      c: x # c1\r\n      c2: [\r\n   y,\r\n  ]\r\n",
];

fn any_text(random: &mut fastrand::Rng) -> String {
    let pieces = "a|b|name|名| |\n|\t|:|#|-|,|[|}|'|\"|\\|<<|*|&|!|1|.0|no|~|“|”|\u{a0}|\u{85}|\u{2028}|😀|%";
    let pieces: Vec<_> = pieces.split('|').collect();
    (0..random.usize(..4)).map(|_| pieces[random.usize(..pieces.len())]).collect()
}

fn any_value(random: &mut fastrand::Rng, depth: usize) -> Value {
    match random.usize(..if depth == 0 { 4 } else { 6 }) {
        0 => [json!(null), json!(true), json!(-7), json!(1e21)][random.usize(..4)].clone(),
        1..=3 => any_text(random).into(),
        4 => (0..random.usize(..3)).map(|_| any_value(random, depth - 1)).collect(),
        _ => (0..random.usize(..3))
            .map(|_| (any_text(random), any_value(random, depth - 1)))
            .collect(),
    }
}

/// Removes, adds or replaces something, at any depth.
fn mutate(value: &mut Value, random: &mut fastrand::Rng) {
    let (choice, pick) = (random.usize(..8), random.usize(..));
    match value {
        Value::Object(map) if choice == 0 || map.is_empty() => {
            map.insert(any_text(random), any_value(random, 2));
        }
        Value::Object(map) => {
            let key = map.keys().nth(pick % map.len()).unwrap().clone();
            match choice {
                1 => _ = map.shift_remove(&key),
                2 => map[&key] = any_value(random, 2),
                _ => mutate(&mut map[&key], random),
            }
        }
        Value::Array(items) if choice == 0 || items.is_empty() => items.push(any_value(random, 2)),
        Value::Array(items) => match (choice, pick % items.len()) {
            (1, index) => _ = items.remove(index),
            (_, index) => mutate(&mut items[index], random),
        },
        _ => *value = any_value(random, 2),
    }
}

#[test]
fn any_changes_read_back_as_they_were_meant_and_keep_every_comment() {
    for seed in 0..1500 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let sample = SAMPLES[random.usize(..SAMPLES.len())];
        let mut text = sample.to_owned();
        for _ in 0..3 {
            let mut value = value_of(&parse(&text).unwrap());
            for _ in 0..random.usize(1..5) {
                mutate(&mut value, random);
            }
            value["kept"] = json!(1);
            let after = edited(&text, &value);
            for comment in (1..10).map(|n| format!("# c{n}")).filter(|it| sample.contains(it)) {
                assert_eq!(after.matches(&comment).count(), 1, "{comment}:\n{text}\nto:\n{after}");
            }
            text = after;
        }
    }
}

#[test]
fn damaged_text_is_read_as_serde_yaml_reads_it() {
    for seed in 0..4000 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut text = format!("{}\n", SAMPLES[random.usize(..SAMPLES.len())]);
        let at = text.floor_char_boundary(random.usize(..text.len()));
        let end = text.ceil_char_boundary(at + random.usize(..3)).min(text.len() - 1).max(at);
        // YAML 1.1 and 1.2 disagree on which characters end a line, a tag or an anchor.
        let damage = any_text(random).replace(['\u{85}', '\u{2028}', '!', '&'], "");
        text.replace_range(at..end, &damage);
        let ours = parse(&text).and_then(|yaml| yaml.read::<Value>(|_| None, &mut Vec::new()));
        // It merges nothing.
        if let Ok(theirs) = serde_yaml::from_str::<Value>(&text)
            && !text.contains("<<")
        {
            assert_eq!(ours, Ok(theirs), "{text}");
        }
    }
}

#[test]
fn what_strict_yaml_forbids_but_people_write_is_read() {
    let yaml = parse("a: 'b'#why\nc: [cat, -]#stdin\nd: [\n\t1,\n\t2\n]\ne:\tf\n").unwrap();
    assert_eq!(value_of(&yaml), json!({ "a": "b", "c": ["cat", "-"], "d": [1, 2], "e": "f" }));
    let yaml = parse("a:\n>\n  b\nc:\n  d:\n  |-\n    e\n").unwrap();
    assert_eq!(value_of(&yaml), json!({ "a": "b\n", "c": { "d": "e" } }));
}
