//! A plugin's own modules: how they are found, and that an edit to any of them reloads it.

use super::*;
use crate::harness::{Plugin, wait_until};

#[test]
fn an_edit_to_any_module_reloads_it_even_within_the_second() {
    let source = "from dsh import tool\nfrom . import near\nimport top, loose.inner\n\
        @tool\ndef all():\n  from . import late\n  return [near.N, top.N, loose.inner.N, late.N]";
    let files = ["src/shop/near.py", "top.py", "loose/inner.py", "src/shop/late.py"];
    let plugin = Plugin::script("py", "src/shop/tools.py", source).file("src/shop/__init__.py", "");
    let dsh = Dsh::with(files.iter().fold(plugin, |plugin, file| plugin.file(file, "N = 1")));
    let (mcp, mut expected) = (dsh.mcp(), json!([1, 1, 1, 1]));
    for (at, file) in files.iter().enumerate() {
        assert_eq!(mcp.call("all", json!({})).value(), expected);
        dsh.write(format!("py/{file}"), "N = 2");
        expected[at] = 2.into();
        wait_until(file, || mcp.call("all", json!({})).value() == expected);
    }
    assert!(dsh.files("py").iter().all(|file| file.extension() != Some("pyc".as_ref())));
}

#[test]
fn a_module_that_was_missing_is_waited_for_and_one_that_has_gone_is_remembered() {
    let tools = "@tool\ndef n(): return helper.N\n@tool\ndef crash(): os._exit(1)";
    let dsh = with(tools);
    let mcp = dsh.mcp();
    mcp.call("n", json!({})).error("TOOL_FAILED");
    write(&dsh, &format!("import helper\n{tools}"));
    mcp.wait_for_log("No module named 'helper'");
    dsh.write("helper.py", "N = 1");
    mcp.wait_for_log("Reloaded tools");
    std::fs::remove_file(dsh.path("helper.py")).unwrap();
    wait_until("the failure", || mcp.log().matches("No module named").count() == 2);
    mcp.call("crash", json!({})).error("PLUGIN_CRASHED");
    assert_eq!(mcp.call("n", json!({})).value(), 1);
}

#[test]
fn an_import_that_it_does_without_is_waited_for_in_any_form() {
    let imports = [
        ("import plain", "plain.py"),
        ("from loose import first", "loose/first.py"),
        ("from loose import second", "loose/second.py"),
        ("importlib.import_module('named')", "named/__init__.py"),
    ];
    let attempts = imports.map(|(it, _)| format!("try: {it}; N += 1\nexcept ImportError: pass\n"));
    let tools = "@tool\ndef n(): return N\n@tool\ndef crash(): os._exit(1)";
    let dsh = with(&format!("import importlib\nN = 0\n{}{tools}", attempts.concat()));
    let mcp = dsh.mcp();
    mcp.call("crash", json!({})).error("PLUGIN_CRASHED");
    assert_eq!(mcp.call("n", json!({})).value(), 0);
    for (before, (_, file)) in imports.iter().enumerate() {
        dsh.write(file, "pass");
        wait_until(file, || mcp.call("n", json!({})).value() == before + 1);
    }
}

#[test]
fn a_script_may_have_the_name_of_a_module_that_it_imports() {
    let dsh = Dsh::new();
    for name in ["calendar", "json", "time", "math", "email", "dsh"] {
        let source = format!(
            "import {name}, asyncio\nfrom dsh import tool\n@tool\ndef f(): return hasattr({name}, 'f')"
        );
        dsh.write(format!("{name}/{name}.py"), source);
        let run =
            dsh.run(["--json", "tool", "call", "f", "--plugin", &format!("{name}/{name}.py")]);
        assert_eq!(run.value(), false, "{name}");
    }
}

#[test]
fn nothing_is_imported_from_the_workspace_and_the_cache_may_go() {
    let dsh =
        Dsh::with(Plugin::script("py", "tools.py", "from dsh import tool\n@tool\ndef f(): 1 / 0"));
    for planted in ["json.py", "dsh.py", "traceback.py", "sitecustomize.py"] {
        dsh.write(planted, "raise SystemExit('planted')");
    }
    let mcp = dsh.mcp();
    mcp.tools();
    std::fs::remove_dir_all(dsh.path("home/cache")).unwrap();
    assert_mentions(&mcp.call("f", json!({})).error("TOOL_FAILED"), "ZeroDivisionError");
    assert_mentions(&dsh.call("f", json!({})).error("TOOL_FAILED"), "ZeroDivisionError");
}

#[test]
fn only_the_worker_keeps_bytecode_where_that_is_switched_off() {
    let dsh = Dsh::new();
    write(&dsh, "@tool\ndef is_off(): return sys.dont_write_bytecode");
    let mut call = dsh.command(["--json", "tool", "call", "is_off", "--plugin", "tools.py"]);
    assert_eq!(Run::of(call.env("PYTHONDONTWRITEBYTECODE", "1")).value(), true);
    let files = dsh.files("home/data/python/modules");
    assert!(files.iter().any(|file| file.extension() == Some("pyc".as_ref())));
}

#[test]
fn the_module_can_be_written_out_for_an_authors_own_tests() {
    let dsh = Dsh::new();
    write(
        &dsh,
        "@tool(timeout=1)\ndef f(call: Call, ctx: Context):\n  call.progress(1)\n  return ctx.config['n']",
    );
    for _ in 0..2 {
        dsh.run(["plugin", "module"]).success();
    }
    let test = "import dsh, tools; print(tools.f(dsh.Call(), dsh.Context({'n': 7})))";
    Run::of(dsh.program("python3").args(["-c", test])).success().says("7");
    dsh.write("mine/dsh/__init__.py", "mine");
    dsh.run(["plugin", "module", "mine"]).fails_with("is something else");
}
