//! `dsh mcp --tools search` and `--tools code`, as the official TypeScript clients see them.

use serde_json::json;

use super::clients::seen;
use crate::harness::{Dsh, assert_mentions};
use crate::search::office;

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn a_destructive_tool_is_reached_through_a_wrapper_once_the_user_has_been_asked() {
    let dsh = Dsh::with(office());
    let searching = ["search", "erase a file", r#"{"path":"a"}"#];
    let coding = ["code", "return tools.wipe({path: 'a'})"];
    for (story, listed) in [(&searching[..], 2), (&coding, 1)] {
        for seen in seen(&dsh, story) {
            assert_eq!(seen["tools"].as_array().unwrap().len(), listed);
            assert_eq!(seen["result"]["structuredContent"], json!({ "path": "a" }));
            assert_mentions(seen["forms"][0].as_str().unwrap(), "Run wipe, of office?");
        }
    }
}
