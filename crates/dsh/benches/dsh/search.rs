//! How long `find_tools` takes among 10,000 tools, and how often it finds the right one.
//!
//! `BENCH_QUERIES` names a folder with `tools.json`, a map from names to descriptions, and
//! `queries.csv`, with a heading and then a query and its tool on each row. `BENCH_EMBEDDINGS` is
//! the base URL of an embeddings server, and `BENCH_EMBEDDINGS_NAME` its model.

use std::collections::BTreeMap;
use std::env;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin};
use crate::mcp::Client;
use crate::measure::{percentile, rounds};

const TOOLS: usize = 10_000;
const VOCABULARY: f64 = 20_000.0;

pub fn run() {
    time();
    match env::var("BENCH_QUERIES") {
        Ok(folder) => recall(folder.as_ref()),
        Err(_) => println!("Recall is measured only on the folder that BENCH_QUERIES names."),
    }
}

fn serve(dsh: &Dsh) -> Client {
    Client::start(&mut dsh.command(["mcp", "--tools", "search"]))
}

/// The milliseconds until the client had the answer, and that answer.
fn find(client: &mut Client, query: &str) -> (f64, Value) {
    let (time, mut result) = client.call("find_tools", json!({ "query": query }));
    assert_eq!(result["isError"], false, "{result}");
    (time, result["structuredContent"].take())
}

/// Made-up words, of which a few are common and most are rare, as in a language.
fn words(random: &mut fastrand::Rng, count: usize) -> Vec<String> {
    let syllables = ["ba", "ko", "mi", "tu", "ren", "sol", "dap", "fi", "gor", "lu", "nep", "vo"];
    let word = |_| {
        let (mut rank, mut word) =
            (VOCABULARY.powf(random.f64()) as usize + syllables.len(), String::new());
        while rank > 0 {
            word += syllables[rank % syllables.len()];
            rank /= syllables.len();
        }
        word
    };
    (0..count).map(word).collect()
}

fn time() {
    let mut random = fastrand::Rng::with_seed(1);
    let tool = |n| {
        let name = format!("{}_{n}", words(&mut random, 2).join("_"));
        let mut parameter =
            || json!({ "type": "string", "description": words(&mut random, 6).join(" ") });
        let parameters = json!({ "a": parameter(), "b": parameter(), "c": parameter() });
        json!({ "name": name, "description": words(&mut random, 25).join(" "), "parameters": parameters })
    };
    let tools = Vec::from_iter((0..TOOLS).map(tool));
    let dsh = Dsh::with(Plugin::defining("many", &tools));
    dsh.run(["tool", "ask", "ba*", "*_1?", "*_ko*"]).success();
    let mut client = serve(&dsh);
    let name = &tools[0]["name"];
    let (first, found) = find(&mut client, name.as_str().unwrap());
    assert_eq!(found["tools"][0]["name"], *name);
    println!(
        "The first search of {TOOLS} tools, with the host's start and the index: {first:.0} ms\n"
    );
    println!("| words in the query | median ms | p95 ms | longest ms |\n|--:|--:|--:|--:|");
    for count in [3, 10, 40] {
        let search = |_| {
            let description = random.choice(&tools).unwrap()["description"].as_str().unwrap();
            let query = Vec::from_iter(
                description
                    .split(' ')
                    .take(2)
                    .map(str::to_owned)
                    .chain(words(&mut random, count - 2)),
            );
            let (time, found) = find(&mut client, &query.join(" "));
            assert!(found["tools"][0]["inputSchema"].is_object(), "{found}");
            time
        };
        let times = Vec::from_iter((0..rounds(301)).map(search));
        let [median, high, most] = [50, 95, 100].map(|it| percentile(times.clone(), it));
        println!("| {count} | {median:.2} | {high:.2} | {most:.2} |");
    }
    println!();
}

fn recall(folder: &Path) {
    let tools = fs::read(folder.join("tools.json")).expect("the folder has `tools.json`");
    let tools: BTreeMap<String, String> = serde_json::from_slice(&tools).unwrap();
    let queries = csv::Reader::from_path(folder.join("queries.csv"));
    let queries = queries.expect("the folder has `queries.csv`").into_deserialize();
    let queries: Vec<(String, String)> = queries.map(Result::unwrap).collect();
    let tool = |(name, text): (&String, _)| json!({ "name": tool_name(name), "description": text });
    let dsh = Dsh::with(Plugin::defining("set", tools.iter().map(tool)));

    println!("| {} queries, {} tools | first | in the first five |", queries.len(), tools.len());
    println!("|---|--:|--:|");
    measure("words", &dsh, &queries);
    let Ok(url) = env::var("BENCH_EMBEDDINGS") else { return };
    let settings = json!({ "baseUrl": url, "name": env::var("BENCH_EMBEDDINGS_NAME").ok() });
    dsh.run(["profile", "set", &format!("search.embeddings={settings}")]).success();
    // Fills the cache.
    dsh.run(["tool", "search", "anything"]).success();
    measure("words and embeddings", &dsh, &queries);
}

fn measure(method: &str, dsh: &Dsh, queries: &[(String, String)]) {
    let mut client = serve(dsh);
    let place = |(query, tool): &(String, String)| {
        let (_, found) = find(&mut client, query);
        assert!(found["warning"].is_null(), "{}", found["warning"]);
        found["tools"].as_array().unwrap().iter().position(|it| it["name"] == tool_name(tool))
    };
    let places = Vec::from_iter(queries.iter().filter_map(place));
    let within =
        |n| places.iter().filter(|place| **place < n).count() as f64 / queries.len() as f64;
    println!("| {method} | {:.3} | {:.3} |", within(1), within(5));
}

/// `ResearchHelper` becomes `research_helper`.
fn tool_name(given: &str) -> String {
    let (mut name, mut is_after_lower) = (String::new(), false);
    for c in given.chars() {
        if c.is_ascii_uppercase() && is_after_lower {
            name.push('_');
        }
        name.push(if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '_' });
        is_after_lower = c.is_ascii_lowercase();
    }
    if name.starts_with(|c: char| c.is_ascii_lowercase()) { name } else { format!("mcp_{name}") }
}
