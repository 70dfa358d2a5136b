//! A script that is a plugin by itself, in a folder that is not its own.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::harness::{Dsh, Plugin, assert_mentions, wait_until};

/// The script, the module that it imports, and that module's text.
const SCRIPTS: [[&str; 3]; 4] = [
    ["tools.py", "lib/word.py", "WORD = 'one'"],
    ["tools.ts", "lib/word.ts", "export const WORD: string = 'one';"],
    ["tools.js", "lib/word.js", "export const WORD = 'one';"],
    ["tools.mjs", "lib/word.mjs", "export const WORD = 'one';"],
];
const PYTHON: &str = "from dsh import tool\nfrom lib.word import WORD\n\
    @tool\ndef word(): 'Gives a word. Call it when the user wants one.'; return WORD\n\
    @tool\ndef read_file(path: str): 'Reads a file. Use it if the user names one.'; return open(path).read()";
const JAVASCRIPT: &str = "import { readFileSync } from 'node:fs'; import { WORD } from './MODULE';
    export function apply({ tools }) {
      tools.register({ name: 'word', description: 'Gives a word. Call it when the user wants one.', execute: () => WORD });
      tools.register({ name: 'read_file', description: 'Reads a file. Use it if the user names one.', execute: ({ path }) => readFileSync(path, 'utf8') });
    }";

/// The folder has a project of its own, of which nothing may be built or installed.
fn in_a_repository([script, module, text]: [&str; 3]) -> Dsh {
    let dsh = Dsh::new();
    let source = if script.ends_with(".py") { PYTHON } else { JAVASCRIPT };
    dsh.write(script, source.replace("MODULE", module));
    dsh.write(module, text);
    let package = json!({ "scripts": { "build": "false" }, "dependencies": { "absent": "1" } });
    dsh.write("package.json", package.to_string());
    dsh.write("requirements.txt", "absent");
    for private in ["notes.txt", "other.py", "lib/other.js"] {
        dsh.write(private, "private");
    }
    dsh
}

#[test]
fn it_is_added_checked_confined_to_its_own_files_and_reloaded() {
    for files @ [script, module, _] in SCRIPTS {
        let dsh = in_a_repository(files);
        dsh.run(["plugin", "check", script]).success();
        let added = dsh.run(["plugin", "add", script, "--sandbox"]);
        added.success().says("Added tools 0.0.0").never_says("Installing");
        let mcp = dsh.mcp();
        for path in ["notes.txt", "other.py", "lib/other.js"] {
            let refusal = mcp.call("read_file", json!({ "path": path })).error("TOOL_FAILED");
            assert_mentions(&refusal, "--read");
        }
        assert_eq!(mcp.call("word", json!({})).value(), "one");
        dsh.edit(module, "one", "two");
        wait_until(script, || mcp.call("word", json!({})).value() == "two");
    }
}

#[test]
fn only_its_own_files_are_followed_by_dev_or_packed() {
    for files @ [script, module, _] in [SCRIPTS[0], SCRIPTS[1]] {
        let dsh = in_a_repository(files);
        let dev = dsh.spawn(["plugin", "dev", script]);
        dev.wait_for("Watching");
        dsh.write("notes.txt", "edited");
        dsh.edit(module, "one", "two");
        dev.wait_for(&format!("Changed: {module}\n"));
        dev.wait_for("Reloaded tools");

        let packed = dsh.run(["plugin", "pack", script, "--json"]).success().json();
        assert_eq!(packed["files"], json!([module, script]));
        dsh.run(["plugin", "add", "tools-0.0.0.tgz"]).success();
        assert_eq!(dsh.call("word", json!({})).value(), "two");
    }
}

#[test]
fn an_import_gains_it_nothing_but_scripts_below_its_folder() {
    let dsh = Dsh::new();
    let private = ["own/keys.json", "own/.hidden/a.js", "above.js", "own/linked.js"];
    let imports = private.map(|path| format!("import('./../{path}')")).join(", ");
    let source =
        format!("{}\nconst never = () => [{imports}];", JAVASCRIPT.replace("MODULE", "word.mjs"));
    dsh.write("own/tools.mjs", source);
    dsh.write("own/word.mjs", SCRIPTS[3][2]);
    for path in &private[..3] {
        dsh.write(path, "private");
    }
    symlink("keys.json", dsh.path(private[3])).unwrap();
    dsh.run(["plugin", "add", "own/tools.mjs", "--sandbox"]).success();
    let mcp = dsh.mcp();
    for path in private {
        mcp.call("read_file", json!({ "path": path })).error("TOOL_FAILED");
    }
}

#[test]
fn two_in_one_folder_are_two_plugins_and_a_manifests_main_is_not_lone() {
    let dsh = Dsh::new();
    let source = |name: &str| format!("from dsh import tool\n@tool\ndef {name}(): return '{name}'");
    dsh.create(Plugin::script("whole", "a.py", source("a")).file("b.py", source("b")));
    dsh.write("whole/天气.py", source("c"));
    dsh.run(["plugin", "add", "whole/a.py", "whole/b.py", "whole/天气.py"]).success();
    assert_eq!(dsh.names("plugin"), ["whole", "b", "59296c14"]);
    for tool in ["a", "b", "c"] {
        assert_eq!(dsh.call(tool, json!({})).value(), tool);
    }
    dsh.run(["plugin", "remove", "whole/天气.py"]).success();
    std::fs::remove_file(dsh.path("whole/b.py")).unwrap();
    assert_mentions(&dsh.reason("b", "failed"), "its file");
}
