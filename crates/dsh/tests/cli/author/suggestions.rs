//! `dsh plugin eval --suggest`.

use std::fs;

use serde_json::json;

use super::{author, column, said};
use crate::harness::{Model, Reply, Request, assert_mentions};

const PROPOSAL: &str = "Tells the hour. Call it when the user asks how late it is.";
const CASES: &str = "prompts: [{say: How late is it?, tool: clock}, {say: A joke, tool: null}]";

/// It writes what it is asked to, and calls `clock` only once that has the proposed description, for
/// the prompts that it `understands`.
fn model(understands: fn(&str) -> bool) -> Model {
    Model::answering(move |request| {
        let said = said(request);
        let is_proposed = request.body["tools"].to_string().contains(PROPOSAL);
        match said.rsplit_once("Message: ") {
            Some((_, case)) => {
                let lines = (1..=7).map(|n| format!("{n}. Put another way, {n}: {case}\n"));
                Reply::text(&format!("Certainly:\n{case}\n{}", String::from_iter(lines)))
            }
            None if said.contains("Write a better") => Reply::text(&format!("\"{PROPOSAL}\"")),
            None if said.contains("might type") => {
                Reply::text("- Is it late?\n- is it late?\n- \"Too late\": no?")
            }
            None if is_proposed && understands(&said) => Reply::call("clock", json!({})),
            None => Reply::text("No idea"),
        }
    })
}

#[test]
fn a_proposal_is_measured_on_the_cases_and_on_paraphrases_that_it_never_saw() {
    let model = model(|said| said.contains("late"));
    let dsh = author(&model, "Does a thing", CASES);
    let files = || Vec::from_iter(dsh.files("clock").iter().map(|file| fs::read(file).unwrap()));
    let before = files();
    let run = dsh.run(["plugin", "eval", "clock", "--suggest", "--repeat", "2"]);
    run.fails_with("1 case failed").says(&format!(
        "Suggested for clock (model-written; no file is changed)
  before              Does a thing
  after               {PROPOSAL}
  the cases           2/4 → 4/4, the gain is within chance (p = 0.429)
  unseen paraphrases  5/10 → 10/10, a clear gain (p = 0.033)
"
    ));
    assert_eq!(files(), before);

    let orders = model.requests().into_iter().filter(|it| it.tools().is_empty());
    let (describing, rewording): (Vec<Request>, _) =
        orders.partition(|it| said(it).contains("Write a better"));
    assert_eq!((describing.len(), rewording.len()), (1, 2));
    assert_mentions(&said(&describing[0]), "How late is it?");
    assert!(!said(&describing[0]).contains("another way"));
    assert!(rewording.iter().all(|it| !said(it).contains("clock") && !said(it).contains(PROPOSAL)));
}

#[test]
fn a_proposal_that_fits_only_the_cases_or_breaks_another_shows_so() {
    let suggestion = |understands| {
        let model = model(understands);
        let dsh = author(&model, "Does a thing", CASES);
        let mut report = dsh
            .run(["plugin", "eval", "clock", "--suggest", "--repeat", "10", "--json"])
            .exits(1)
            .json();
        let it = report["suggestions"][0].take();
        ["cases", "paraphrases"]
            .map(|on| json!([it[on]["before"], it[on]["after"], it[on]["withinChance"]]))
    };
    assert_eq!(
        suggestion(|said| said == "How late is it?"),
        [json!([10, 20, false]), json!([5, 5, true])]
    );
    assert_eq!(suggestion(|_| true), [json!([10, 10, true]), json!([5, 5, true])]);
}

#[test]
fn nothing_is_proposed_without_a_miss() {
    let model = model(|said| said.contains("late"));
    let dsh = author(&model, PROPOSAL, CASES);
    dsh.run(["plugin", "eval", "clock", "--suggest"]).success().says("nothing to suggest");
    assert_eq!(model.requests().len(), 2);
}

#[test]
fn with_no_prompts_it_drafts_some_that_can_be_pasted() {
    let model = model(|said| said.contains("late"));
    let dsh = author(&model, PROPOSAL, "");
    fs::remove_file(dsh.path("clock/dsh.test.yml")).unwrap();
    let report = dsh.run(["plugin", "eval", "clock", "--suggest", "--json"]).success().json();
    assert_eq!(column(&report, "modelWritten"), json!([true, true]));

    let run = dsh.run(["plugin", "eval", "clock", "--suggest"]);
    run.success().says("# Model-written").says("Is it late? (model-written)");
    assert_eq!(dsh.files("clock").len(), 2);
    dsh.write("clock/dsh.test.yml", run.stdout.split("\n\n").next().unwrap());
    let pasted = dsh.run(["plugin", "eval", "clock", "--json"]).success().json();
    assert_eq!(column(&pasted, "name"), json!(["Is it late?", "\"Too late\": no?"]));
}
