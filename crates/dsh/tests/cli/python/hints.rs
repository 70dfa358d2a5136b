//! From hints and docstrings to schemas, and from arguments to Python's own types.

use super::*;
use crate::harness::Mcp;

pub const HINTS: &str = include_str!("../../fixtures/python/hints.py");

/// A tool of the fixture's, an argument that is written as a result would be, and its `repr`.
const EXACT: [(&str, &str, &str); 34] = [
    ("text", r#""问候 😀""#, "'问候 😀'"),
    ("integer", "7960607143101464577", "7960607143101464577"),
    ("number", "0.1", "0.1"),
    ("flag", "false", "False"),
    ("anything", r#"{"a":[null]}"#, "{'a': [None]}"),
    ("items", r#"["2030-01-31"]"#, "[datetime.date(2030, 1, 31)]"),
    ("sequence", r#"["blue"]"#, "[<Color.BLUE: 'blue'>]"),
    ("unique", "[3]", "{3}"),
    ("pair", r#"["a","b"]"#, "('a', PosixPath('b'))"),
    ("many", "[1,2]", "(1, 2)"),
    ("by_name", r#"{"a":1.5}"#, "{'a': 1.5}"),
    ("by_number", r#"{"-7":"a"}"#, "{-7: 'a'}"),
    ("by_day", r#"{"2030-01-31":"red"}"#, "{datetime.date(2030, 1, 31): <Color.RED: 'red'>}"),
    ("optional", "null", "None"),
    ("either", "7960607143101464577", "7960607143101464577"),
    ("either", r#""2030-01-31""#, "datetime.date(2030, 1, 31)"),
    ("either", r#""soon""#, "'soon'"),
    ("shapes", r#"{"name":"a"}"#, "{'name': 'a'}"),
    ("choice", "true", "True"),
    ("choice", "1", "1"),
    ("level", "1", "<Level.LOW: 1>"),
    (
        "person",
        r#"{"name":"a","born":"2000-02-29"}"#,
        "{'name': 'a', 'born': datetime.date(2000, 2, 29)}",
    ),
    ("even", r#"{"n":2}"#, "Even(n=2)"),
    ("point", "[1.5,2.5]", "Point(x=1.5, y=2.5)"),
    ("clock", r#""09:30:00""#, "datetime.time(9, 30)"),
    ("span", "1.5", "datetime.timedelta(seconds=1, microseconds=500000)"),
    ("path", r#""a b/文件""#, "PosixPath('a b/文件')"),
    (
        "id",
        r#""00000000-0000-0000-0000-000000000007""#,
        "UUID('00000000-0000-0000-0000-000000000007')",
    ),
    ("money", r#""0.10""#, "Decimal('0.10')"),
    ("data", r#""AP8=""#, r"b'\x00\xff'"),
    ("buffer", r#""AP8=""#, r"bytearray(b'\x00\xff')"),
    ("encodable", r#""word""#, "'word'"),
    ("user", "7", "7"),
    ("noted", "7", "7"),
];

#[track_caller]
pub fn assert_hints_hold(mcp: &Mcp) {
    let call = |tool: &str, it: &str| {
        mcp.call(tool, json!({ "it": serde_json::from_str::<Value>(it).unwrap() }))
    };
    let text = |tool: &str, it| call(tool, it).result()["content"][0]["text"].take();
    let leaf = "Tree(label='b', color=<Color.RED: 'red'>, children=[])";
    let tree = format!("Tree(label='a', color=<Color.RED: 'red'>, children=[{leaf}])");
    let utc = "datetime.datetime(2030, 1, 31, 9, 30, 0, 500000, tzinfo=datetime.timezone.utc)";
    let converted = [
        ("integer", "2.0", "2"),
        ("number", "2", "2.0"),
        ("moment", r#""2030-01-31T09:30:00.5Z""#, utc),
        ("shapes", r#"{"label":"b"}"#, leaf),
        ("tree", r#"{"label":"a","children":[{"label":"b"}]}"#, &tree),
    ];
    for (tool, it, shown) in EXACT.into_iter().chain(converted) {
        assert_eq!(text(tool, it), shown, "{tool}");
    }
    for (tool, it, _) in EXACT {
        assert_eq!(text(&format!("same_{tool}"), it), it.trim_matches('"'), "{tool}");
    }
    for (tool, it, cause) in [
        ("integer", "1e30", "it: expected an integer, written without"),
        ("integer", "true", "it: expected integer"),
        ("items", r#"["2030-02-30"]"#, "it[0]: expected a date such as"),
        ("person", r#"{"name":"a","born":"x"}"#, "it.born: expected a date"),
        ("person", r#"{"name":"a","bron":"x"}"#, "bron"),
        ("tree", r#"{"label":"a","children":[{}]}"#, "label: required"),
        ("even", r#"{"n":3}"#, "it: that is odd"),
        ("by_number", r#"{"a":"b"}"#, "it"),
        ("money", "12345678901234567.89", "expected string"),
        ("pair", r#"["a"]"#, "it"),
        ("color", r#""RED""#, "red"),
        ("data", r#""?""#, "expected base64"),
    ] {
        assert_mentions(&call(tool, it).error("INVALID_ARGS"), cause);
    }
}

#[test]
fn arguments_arrive_as_their_hints_and_results_leave_as_they_came() {
    let dsh = Dsh::new();
    dsh.write("hints.py", HINTS);
    assert_hints_hold(&Mcp::start(&mut dsh.command(["mcp", "--plugin", "hints.py"])));
}

#[test]
fn an_integer_of_any_length_stays_exact() {
    let dsh = with("@tool\ndef after(n: int) -> int: return n + 1");
    let run = dsh.run(["tool", "call", "after", "n=123456789012345678901234567890"]);
    assert_eq!(run.success().stdout.trim(), "123456789012345678901234567891");
}

#[test]
fn each_style_of_docstring_gives_the_same_descriptions() {
    let dsh = Dsh::new();
    let source = include_str!("../../fixtures/python/docstrings.py");
    dsh.write("doc.py", format!("\u{feff}{}", source.replace('\n', "\r\n")));
    let tools = dsh.run(["tool", "list", "--json", "--plugin", "doc.py"]).success().json();
    assert_eq!(tools.as_array().unwrap().len(), 4);
    for tool in tools.as_array().unwrap() {
        let city = json!({ "type": "string", "description": "Where, such as Paris: the capital." });
        let days = json!({ "type": "integer", "description": "How far ahead.", "default": 1 });
        assert_eq!(tool["description"], "Gives the forecast.\n\nNote: it is a guess.", "{tool}");
        assert_eq!(
            tool["parameters"]["properties"],
            json!({ "city": city, "days": days }),
            "{tool}"
        );
        assert_eq!(tool["parameters"]["required"], json!(["city"]));
        assert_eq!(
            tool["outputSchema"],
            json!({ "type": "string", "description": "The weather." })
        );
    }
}

#[test]
fn no_docstring_breaks_the_reading_of_it() {
    let dsh = with(
        r#"import random
        PIECES = ["Args:", "Returns", "---", ":param", " a", ":", "(", "]", "\n", "\n  ", "\n    ", "\t", "：", "Parameters"]
        random.seed(18)
        for n in range(500):
            def it(a=1): pass
            it.__doc__ = "Start.\n" + "".join(random.choices(PIECES, k=14))
            tool(name=f"t{n}")(it)"#,
    );
    let tools = dsh.run(["tool", "list", "--json"]).success().json();
    let is_kept = |tool: &&Value| tool["description"].as_str().unwrap().starts_with("Start.");
    assert_eq!(tools.as_array().unwrap().iter().filter(is_kept).count(), 500);
}

#[test]
fn functions_of_every_sort_are_read_by_their_own_parameters() {
    let dsh = with(
        r#"import dataclasses, functools
        def logged(function):
            @functools.wraps(function)
            def wrapper(*args, **named): return function(*args, **named)
            return wrapper
        @tool
        @logged
        async def wrapped(a: "Later") -> int: return a.n
        @tool
        @functools.cache
        def cached(a: int, /, b: int = 2, *, c: int = 3): return a + b + c
        @tool
        def loose(a=object(), **more: int): return sum(more.values())
        @tool
        def kept(a=(1, 2), b=b'abcde'): return len(a + ()) + len(b)
        class Counter:
            def method(self, a: int): return a
        tool(Counter().method)
        tool(name="partial")(functools.partial(cached, 1, c=4))
        @dataclasses.dataclass
        class Later: n: int"#,
    );
    let mcp = dsh.mcp();
    for (tool, args) in [
        ("wrapped", json!({ "a": { "n": 7 } })),
        ("cached", json!({ "a": 2 })),
        ("loose", json!({ "x": 3, "y": 4 })),
        ("method", json!({ "a": 7 })),
        ("partial", json!({})),
        ("kept", json!({})),
    ] {
        assert_eq!(mcp.call(tool, args).value(), 7, "{tool}");
    }
    assert_mentions(&mcp.call("method", json!({ "a": 1, "b": 2 })).error("INVALID_ARGS"), "'b'");
}
