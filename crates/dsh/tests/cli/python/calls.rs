//! What a running tool can do, and what becomes of it.

use super::*;
use crate::harness::wait_until;

#[test]
fn a_failure_has_its_place_unless_it_is_the_tools_own_word() {
    let dsh = Dsh::new();
    dsh.write("helper.py", "import json\ndef read(): return json.loads('')\n");
    let source = "import helper
        @tool
        def deep(): helper.read()
        @tool
        async def exits(): sys.exit(3)
        @tool
        def chained(): raise OSError('no weather') from KeyError('city')
        @tool
        def own(): raise ToolError('no such city', code='INVALID_ARGS', details={'retryAfter': 30})
        @tool
        def crashes(): import ctypes; ctypes.string_at(0)
        @tool
        async def task_exits(): import asyncio; await asyncio.create_task(exits())
        @tool
        def odd(): raise ToolError('no such city', code='NOT_FOUND')";
    add(&dsh, source).success();
    let (mcp, place) = (dsh.mcp(), |file| dsh.path(file).display().to_string());
    let error = |tool, code| mcp.call(tool, json!({})).error(code);
    assert_mentions(&error("deep", "TOOL_FAILED"), &format!("(char 0) ({}:2)", place("helper.py")));
    for tool in ["task_exits", "exits"] {
        assert_mentions(&error(tool, "TOOL_FAILED"), "SystemExit: 3");
    }
    assert_mentions(&error("odd", "TOOL_FAILED"), "NOT_FOUND: no such city");
    assert_mentions(&error("chained", "TOOL_FAILED"), "OSError: no weather: KeyError: 'city'");
    assert_mentions(&error("crashes", "PLUGIN_CRASHED"), "tools.py\", line 12");
    let own = dsh.call("own", json!({})).json()["error"].take();
    assert_eq!((&own["code"], &own["details"]["retryAfter"]), (&json!("INVALID_ARGS"), &json!(30)));
    assert!(!own["message"].as_str().unwrap().contains("tools.py"), "{own}");
    Run::of(dsh.command(["tool", "call", "deep"]).env("DSH_DEBUG", "1")).warns("Traceback");
}

#[test]
fn what_is_not_json_or_is_too_large_is_no_result() {
    let dsh = Dsh::new();
    dsh.limit("resultBytes: 1000");
    let source = "cycle = []; cycle.append(cycle)
        VALUES = [float('nan'), {'a': [object()]}, cycle, (n for n in [1]), 'x' * 2000, 'a\\udc80']
        @tool
        def give(n: int): return VALUES[n]
        @tool
        def lies() -> int: return 'one'";
    add(&dsh, source).success();
    let mcp = dsh.mcp();
    for n in 0..4 {
        assert_mentions(
            &mcp.call("give", json!({ "n": n })).error("INVALID_TOOL_OUTPUT"),
            "not JSON",
        );
    }
    mcp.call("give", json!({ "n": 4 })).error("LIMIT_EXCEEDED");
    assert_eq!(mcp.call("give", json!({ "n": 5 })).value(), "a\u{fffd}");
    mcp.call("lies", json!({})).error("INVALID_TOOL_OUTPUT");
}

#[test]
fn a_tool_reports_attaches_renders_and_calls_others() {
    let dsh = with(
        "@tool(read_only=True, title='Draw', annotations={'idempotentHint': True})
        def draw(call: Call):
            call.progress(1, 2, 'half')
            call.attach('image/gif', b'GIF89a')
            call.render('a picture')
            return call.call_tool('awaited')
        @tool
        async def awaited(call: AsyncCall, ctx: Context):
            return [await call.call_tool('echo', {'text': 'x' * 300_000}), ctx.data_dir.is_dir()]
        @tool
        def echo(text: str): return len(text)
        @tool
        def by_context(ctx: Context): return ctx.call_tool('echo', {'text': 'ab'})
        @tool
        async def blocks(ctx: Context): ctx.info()",
    );
    let drawn = dsh.call("draw", json!({})).json();
    assert_eq!((&drawn["value"], &drawn["text"]), (&json!([300_000, true]), &json!("a picture")));
    assert_eq!(drawn["attachments"][0]["mediaType"], "image/gif");
    let mcp = dsh.mcp();
    mcp.request("tools/call", json!({ "name": "draw", "_meta": { "progressToken": 1 } }));
    assert_eq!(mcp.notice("notifications/progress")["params"]["message"], "half");
    assert_eq!(mcp.call("by_context", json!({})).value(), 2);
    assert_mentions(&mcp.call("blocks", json!({})).error("TOOL_FAILED"), "block the event loop");
    let shown = dsh.run(["tool", "show", "draw", "--json"]).success().json();
    assert_eq!(shown["annotations"], json!({ "idempotentHint": true, "readOnlyHint": true }));
}

#[test]
fn plain_tools_take_turns_on_the_main_thread_and_others_overlap() {
    let dsh = with(
        "import asyncio, sqlite3, threading
        db, barrier, arrived = sqlite3.connect(':memory:'), threading.Barrier(3), []
        @tool
        def query(n: int): return db.execute('select ?', [n]).fetchone()[0]
        @tool(concurrent=True)
        def threaded(): return barrier.wait() >= 0
        @tool
        def plain(): return barrier.wait() >= 0
        @tool
        async def awaited():
            arrived.append(1)
            while len(arrived) < 2: await asyncio.sleep(0.001)
            return True",
    );
    let mcp = dsh.mcp();
    let tools = ["plain", "threaded", "awaited", "threaded", "awaited"];
    for id in tools.map(|tool| mcp.begin(tool, json!({}))) {
        assert_eq!(mcp.reply(id).value(), true);
    }
    let ids = Vec::from_iter((0..500).map(|n| mcp.begin("query", json!({ "n": n }))));
    for (n, id) in ids.into_iter().enumerate() {
        assert_eq!(mcp.reply(id).value(), n);
    }
}

#[test]
fn a_cancelled_tool_is_ended_without_its_worker() {
    let dsh = with(
        "import asyncio
        def note(text): print(text, file=open('journal', 'a'), flush=True)
        @tool
        def polls(call: Call):
            note('polls')
            while not call.cancelled: time.sleep(0.001)
            note('polls ended')
        @tool
        def sleeps():
            try: note('sleeps'); time.sleep(600)
            except Cancelled: note('sleeps ended')
        @tool
        async def awaits():
            try: note('awaits'); await asyncio.sleep(600)
            finally: note('awaits ended')
        @tool
        def queued(): note('queued')
        @tool
        async def pid(): return os.getpid()",
    );
    let mcp = dsh.mcp();
    let pid = mcp.call("pid", json!({})).value();
    for tool in ["polls", "sleeps", "awaits"] {
        let running = mcp.begin(tool, json!({}));
        dsh.wait_for_journal(tool);
        if tool != "awaits" {
            let queued = mcp.begin("queued", json!({}));
            mcp.call("pid", json!({})).value();
            mcp.cancel(queued);
            // Two cancellations that arrive together reach the worker in either order.
            mcp.call("pid", json!({})).value();
        }
        mcp.cancel(running);
        dsh.wait_for_journal(&format!("{tool} ended"));
        assert_eq!(mcp.call("pid", json!({})).value(), pid);
    }
    assert!(!dsh.journal().contains(&"queued".into()));
}

#[test]
fn printing_and_logging_reach_the_log_at_their_levels() {
    let dsh = with(
        "import logging
        logging.basicConfig(format='%(asctime)s %(message)s')
        @tool
        def talk():
            print('printed 你好')
            log = logging.getLogger(__name__)
            log.debug('hidden'); log.info('told'); log.warning('warned')",
    );
    let run = Run::of(dsh.command(["--json", "tool", "call", "talk"]).env("LC_ALL", "POSIX"));
    run.warns("[tools] printed 你好").warns("[tools] told").warns("warning: warned");
    assert_eq!(run.never_says("hidden").value(), Value::Null);
}

#[test]
fn unloading_runs_effects_flushes_files_and_waits_for_no_thread() {
    let source = "import atexit, threading
        journal = open('journal', 'w')
        async def last(): journal.write('async\\n')
        async def apply(ctx):
            ctx.effect(last)
            ctx.effect(lambda: 1 / 0)
            ctx.effect(lambda: journal.write('plain\\n'))
        @tool
        def linger():
            atexit.register(journal.flush)
            threading.Thread(target=time.sleep, args=[600]).start()";
    let dsh = Dsh::new();
    add(&dsh, source).success().warns("an effect failed at unload: ZeroDivisionError");
    assert_eq!(dsh.journal(), ["plain", "async"]);
    dsh.call("linger", json!({})).success().never_says("did not unload");
    assert_eq!(dsh.journal(), ["plain", "async"]);
}

#[test]
fn tools_come_and_go_after_the_load_and_children_can_import_the_plugin() {
    let dsh = with(
        "import multiprocessing
        def late(): return 1
        @tool
        def grow(): tool(late)
        @tool
        def shrink(ctx: Context): ctx.unregister(late)
        @tool
        def in_child(how: str):
            with multiprocessing.get_context(how).Pool(1) as pool: return pool.apply(late)",
    );
    let mcp = dsh.mcp();
    for (tool, is_listed) in [("grow", true), ("shrink", false), ("grow", true)] {
        mcp.call(tool, json!({})).value();
        wait_until(tool, || mcp.tools().contains(&"late".into()) == is_listed);
    }
    for how in ["fork", "spawn"] {
        assert_eq!(mcp.call("in_child", json!({ "how": how })).value(), 1);
    }
}
