//! `dsh run` resuming a long session, against a model that answers at once.

use serde_json::Value;

use crate::harness::{Dsh, Model, Reply};
use crate::measure::medians;
use crate::profiles::{self, adding, timed_json};

const ROUNDS: usize = 11;

pub fn run() {
    println!("| messages resumed | a turn with no call, ms |\n|--:|--:|");
    for messages in [100, 1_000, 10_000] {
        println!("| {messages} | {:.1} |", resuming(messages));
    }
}

fn turn(dsh: &Dsh, model: &Model, options: &[&str]) -> (f64, Value) {
    let url = model.url();
    let args = [&["run", "go", "--json", "--base-url", &url], options].concat();
    let (time, report) = timed_json(dsh, &args);
    assert_eq!(report["answer"], "done");
    (time, report)
}

/// The time includes the mock's own reading and checking of the history.
fn resuming(messages: usize) -> f64 {
    let dsh = profiles::first_tool();
    let id = turn(&dsh, &Model::new(adding()), &[]).1["session"].as_str().unwrap().to_owned();
    // That turn is five records: four messages and its end. Repeating it through dsh would take
    // quadratic time.
    let store = rusqlite::Connection::open(dsh.path("home/data/sessions/sessions.db")).unwrap();
    let repeat = "INSERT INTO records (session, body) SELECT session, body FROM records \
        WHERE number > (SELECT max(number) - 5 FROM records) ORDER BY number;";
    store.execute_batch(&format!("BEGIN; {} COMMIT;", repeat.repeat(messages / 4 - 1))).unwrap();
    let last: i64 =
        store.query_row("SELECT max(number) FROM records", [], |row| row.get(0)).unwrap();
    let [time] = medians(ROUNDS, || {
        let model = Model::new([Reply::text("done")]);
        let (time, _) = turn(&dsh, &model, &["--session", &id]);
        assert_eq!(model.last().messages().len(), messages + 1);
        store.execute("DELETE FROM records WHERE number > ?", [last]).unwrap();
        [time]
    });
    time
}
