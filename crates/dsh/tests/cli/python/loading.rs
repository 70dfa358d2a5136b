//! Why a plugin does not load, and where.

use super::*;

#[test]
fn each_mistake_is_refused_with_its_file_and_line() {
    let dsh = Dsh::new();
    for (source, cause, line) in [
        ("@tool\ndef f(a: complex): pass", "`f`: `a`: JSON has no form for complex", 2),
        ("import typing\n@tool\ndef f(a: list[typing.Callable]): pass", "no form for Callable", 3),
        ("class C: pass\n@tool\ndef f() -> C: pass", "the result: JSON has no form for C", 3),
        ("@tool\ndef f(a: dict[tuple, int]): pass", "the keys of a dict", 2),
        ("@tool\ndef f(a: 'Missing'): pass", "the hint of `a` cannot be read", 2),
        ("@tool\ndef f(*all): pass", "`*args`", 2),
        ("@tool\ndef f(): yield", "it yields", 2),
        ("@tool\ndef getWeather(): pass", "cannot be a tool's name", 2),
        ("@tool\nasync def f(call: Call): pass", "make it `call: AsyncCall`", 2),
        ("class C:\n  @tool\n  def f(self): pass", "tool(instance.f)", 3),
        ("@tool\ndef f(): pass\n@tool\ndef f(): pass", "registered twice", 4),
        ("@tool('f')\ndef f(): pass", "takes its options by name", 2),
        ("@hook('tool.befor')\ndef f(): pass", "there is no event `tool.befor`", 2),
        ("@skill\ndef f(topic): pass", "nothing is passed for `topic`", 2),
        ("\ndef f(:", "SyntaxError", 3),
        ("def apply(ctx):\n  sys.exit('no key')", "SystemExit: no key", 3),
        ("async def apply(ctx):\n  sys.exit('no key')", "SystemExit: no key", 3),
        ("def apply(ctx):\n  ctx.info()", "until it has loaded", 3),
        ("import absent_package", "`# /// script` block", 2),
    ] {
        add(&dsh, source).fails_with(cause).warns(&format!("tools.py:{line})"));
    }
    add(&dsh, "def f(): pass").fails_with("has no tools, and no `apply`");
}

#[test]
fn a_script_works_however_it_is_saved_or_its_encoding_is_named() {
    let (dsh, source) = (Dsh::new(), "from dsh import tool\r\n@tool\r\ndef f(): return '中文'\r\n");
    let (before, after) = source.split_once("中文").unwrap();
    let gbk = [before.as_bytes(), b"\xd6\xd0\xce\xc4", after.as_bytes()].concat();
    let call = |bytes: Vec<u8>| {
        dsh.write("问候 tool.py", bytes);
        dsh.run(["tool", "call", "f", "--plugin", "问候 tool.py"])
    };
    call(format!("\u{feff}{source}").into()).success().says("中文");
    call([b"# coding: gbk\n", &gbk[..]].concat()).success().says("中文");
    call(gbk).fails_with("it looks like GBK");
    let utf16 = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    call(utf16).fails_with("it looks like UTF-16");
    call(format!("{source}\0").into()).fails_with("tool.py has a NUL byte");
}

#[test]
fn a_scripts_block_stands_for_a_manifest() {
    let dsh = Dsh::new();
    let with_block = |keys: &str| {
        let block = format!("# /// script\n# [tool.dsh]\n# {}\n# ///", keys.replace('\n', "\n# "));
        let tool = "@tool\ndef f(ctx: Context):\n  print(ctx.config['word'])\n  \
            return [ctx.config, os.environ['MY_TOKEN'], ctx.sandbox['exec']]";
        write(&dsh, &format!("{block}\n{tool}"));
    };
    with_block(
        "name = 'mine'\nenv = ['MY_TOKEN']\npermissions.exec = true\nwach = []\n\
        [tool.dsh.config]\nword = { type = 'string', required = true, secret = true }",
    );
    dsh.run(["plugin", "add", "tools.py"]).fails_with("word: required");
    let added = dsh.run(["plugin", "add", "tools.py", "--set", "word=sesame"]);
    added.success().says("Added mine").warns("did you mean `watch`?").warns("tools.py, line 7");
    let run = Run::of(dsh.command(["--json", "tool", "call", "f"]).env("MY_TOKEN", "t"));
    assert_eq!(run.warns("[mine] ********").value(), json!([{ "word": "sesame" }, "t", true]));

    for (keys, cause) in
        [("main = 'a.py'", "one file"), ("env = [", "TOML"), ("env = 7", "a sequence")]
    {
        with_block(keys);
        dsh.run(["plugin", "check", "tools.py"]).fails_with(cause).warns("tools.py, line");
    }
}
