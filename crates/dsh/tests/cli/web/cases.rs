//! A call that is kept as a test case.

use serde_json::json;

use crate::harness::{Dsh, Plugin, assert_mentions};

const FILE: &str = "lab/dsh.test.yml";
const ROUTE: &str = "/api/tools/echo/cases";

#[test]
fn a_case_joins_a_file_however_that_is_written_and_passes() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    let value = json!({ "no": "no", "n": "007", "big": u64::MAX, "lines": "a: 字\n # b\n", "none": null, "all": [] });
    let case = json!({ "arguments": value, "expect": value, "say": "Echo: this" });
    for (before, count) in [
        (None, 1),
        (Some("# mine\n"), 1),
        (Some("# mine\ncalls:\n"), 1),
        (Some("\u{feff}# mine\r\ncalls:\r\n  - {tool: version}  # 中文\r\n"), 2),
        (Some("# mine\ncalls: [{tool: version}]\nprompts: []"), 2),
    ] {
        before.iter().for_each(|text| dsh.write(FILE, text));
        for _ in 0..2 {
            assert_eq!(web.post(ROUTE, &case).json()["file"], json!(dsh.path(FILE)));
        }
        let written = dsh.read(FILE);
        assert_eq!(written.contains("# mine"), before.is_some());
        assert_mentions(&written, "Echo: this");
        assert_eq!(
            dsh.run(["--json", "plugin", "test", "lab"]).success().json()["passed"],
            count,
            "{written}"
        );
    }
}

#[test]
fn a_case_that_would_not_read_well_or_would_be_lost_is_refused() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    web.post(ROUTE, json!({ "expect": 1, "error": "DENIED" })).refuses(400, "both");
    web.post("/api/tools/absent/cases", "{}").refuses(404, "absent");
    assert!(!dsh.path(FILE).exists());
    dsh.write(FILE, "calls: [");
    web.post(ROUTE, "{}").refuses(400, "dsh.test.yml");
    assert_eq!(dsh.read(FILE), "calls: [");

    dsh.write(FILE, "");
    dsh.run(["plugin", "pack", "lab", "--out", "lab.tgz"]).success();
    dsh.run(["plugin", "add", "lab.tgz"]).success();
    web.wait_for("/api/plugins", |all| all[0]["origin"].is_object());
    web.post(ROUTE, "{}").refuses(400, "installed copy");
}
