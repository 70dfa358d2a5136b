//! `dsh plugin check`.

use serde_json::{Value, json};

use crate::harness::{BINARY, Dsh, Plugin, Run};

const WEATHER: &str = "Looks up a city's forecast. Call it when the user asks about the weather.";
const 天气: &str = "查询某个城市未来三天的天气预报，用户想知道会不会下雨时调用";

fn tool(name: &str, description: &str) -> Value {
    json!({ "name": name, "description": description })
}

fn check(dsh: &Dsh, plugin: Plugin) -> Run {
    dsh.run(["--json", "plugin", "check", &dsh.create(plugin)])
}

/// Each as `level rule tool`, but for a slow unload, which a busy machine can give any plugin.
fn findings(run: &Run) -> Vec<String> {
    let line = |row: &Value| {
        let words = ["level", "rule", "tool"].map(|key| row[key].as_str().unwrap_or("-"));
        words.join(" ")
    };
    run.json().as_array().unwrap().iter().map(line).filter(|it| it != "warning unload -").collect()
}

fn lint(tools: impl IntoIterator<Item = Value>) -> Run {
    check(&Dsh::new(), Plugin::defining("mirror", tools))
}

fn applying(body: &str) -> Plugin {
    let imports = "import { spawn } from 'node:child_process'; import { once } from 'node:events';";
    Plugin::script(
        "js",
        "index.mjs",
        format!("{imports} export async function apply(ctx) {{ {body} }}"),
    )
}

#[test]
fn a_name_must_mean_something() {
    let names = ["city_", "city__weather", "do_stuff", "tool2", "get_weather"];
    let run = lint(names.map(|name| tool(name, WEATHER)));
    let mut found = findings(run.success().says("a verb and a noun"));
    found.retain(|finding| finding.contains(" name "));
    assert_eq!(found, names[..4].iter().map(|it| format!("warning name {it}")).collect::<Vec<_>>());
}

#[test]
fn a_description_that_is_too_short_is_an_error() {
    let run =
        lint([tool("zh_time", "获取时间"), tool("en_time", "Gets the time"), tool("mute", "")]);
    let expected = ["en_time", "mute", "zh_time"].map(|name| format!("error description {name}"));
    assert_eq!(findings(run.fails_with("did not pass").says("when to call it")), expected);
}

#[test]
fn a_description_must_say_when_to_call() {
    let silent = [
        "Renames every file of a folder by a pattern.",
        "Checks if a file exists on the disk.",
        "按照给定的规则批量修改文件夹里的文件名",
        "使用正则表达式搜索文本，并发送网络请求",
    ];
    let telling = [
        WEATHER,
        "Use this to turn an amount into another currency.",
        天气,
        "把一段文字翻译成英文，适合处理整篇文章",
        "Показывает прогноз погоды, когда пользователь спрашивает о ней",
    ];
    let texts = silent.iter().chain(&telling).enumerate();
    let run = lint(texts.map(|(n, text)| tool(&format!("file_city_currency{n}"), text)));
    let expected = [0, 1, 2, 3].map(|n| format!("warning description file_city_currency{n}"));
    assert_eq!(findings(run.success()), expected);
}

#[test]
fn every_parameter_must_be_described_at_any_depth() {
    let mut short = tool("short_form", WEATHER);
    short["parameters"] = json!({
        "city": { "type": "string", "description": "城市的名字" },
        "days": { "type": "integer", "description": " " },
        "stops": { "description": "The route", "items": { "properties": { "地点": {} } } },
    });
    let mut full = tool("full_schema", 天气);
    full["inputSchema"] = json!({
        "type": "object",
        "properties": { "place": { "$ref": "#/$defs/Place" } },
        "$defs": { "Place": { "description": "Where", "oneOf": [{ "properties": { "zip": {} } }] } },
    });
    let run = lint([short, full]);
    run.success().says("`days`").says("`stops[].地点`").says("`Place.zip`");
    assert_eq!(findings(&run).len(), 3, "{run}");
}

#[test]
fn plain_text_output_is_a_warning() {
    let [mut text, mut object] = [tool("text_weather", WEATHER), tool("json_weather", 天气)];
    text["outputSchema"] = json!({ "type": "string" });
    object["outputSchema"] = json!({ "type": "object" });
    assert_eq!(findings(lint([text, object]).success()), ["warning output text_weather"]);
}

#[test]
fn descriptions_that_are_alike_are_a_warning() {
    let run = lint([
        tool("en_city_one", WEATHER),
        tool("en_city_other", "Looks up a city's streets. Call it when the user is lost."),
        tool("en_city_two", &WEATHER.replace("a city's", "the city's")),
        tool("zh_one", 天气),
        tool("zh_other", "查询某个城市的地铁线路，用户想知道怎么换乘时调用"),
        tool("zh_two", &天气.replace('三', "五")),
    ]);
    run.success().says("`en_city_one`").says("`zh_one`");
    assert_eq!(findings(&run), ["warning distinct en_city_two", "warning distinct zh_two"]);
}

#[test]
fn strict_fails_on_a_warning_and_add_only_mentions_it() {
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::defining("mirror", [tool("foo", WEATHER)]));
    dsh.run(["plugin", "check", &folder]).success().says("warning[name] foo");
    dsh.run(["plugin", "check", &folder, "--strict"]).fails_with("did not pass");
    assert!(dsh.names("plugin").is_empty());
    let added = dsh.run(["plugin", "add", &folder]);
    added.success().warns("plugin check").warns("1 suggestion").never_says("a verb and a noun");
}

#[test]
fn a_copy_of_a_description_in_the_profile_is_a_warning_but_not_of_its_own() {
    let dsh = Dsh::with(Plugin::defining("theirs", [tool("city_weather", WEATHER)]));
    dsh.run(["plugin", "check", "theirs"]).success().never_says("distinct");
    let mine = Plugin::defining("mine", [tool("area_forecast", WEATHER)]);
    let run = check(&dsh, mine.clone());
    assert_eq!(findings(run.success().says("`city_weather`")), ["warning distinct area_forecast"]);
    dsh.add(mine).success().warns("1 suggestion");
    dsh.run(["plugin", "check", "mine", "--strict"]).fails_with("did not pass");
}

#[test]
fn a_plugin_of_the_profile_that_hangs_is_not_waited_out() {
    let dsh = Dsh::with(applying(""));
    dsh.limit("applyMs: 600000");
    dsh.create(applying("await new Promise(() => setInterval(() => {}, 1000));"));
    let run = check(&dsh, Plugin::defining("mine", [tool("city_weather", WEATHER)]));
    assert_eq!(findings(run.success().warns("slow to load")), [""; 0]);
}

#[test]
fn a_description_must_have_to_do_with_its_tool() {
    let with = |name, description, parameter: &str| {
        let mut tool = tool(name, description);
        tool["parameters"] = json!({ "zone": { "type": "string", "description": parameter } });
        tool
    };
    let run = lint([
        with("bad_clock", "Banana banana when purple monkey dishwasher.", "An IANA name"),
        with("bad_hour", "香蕉紫色猴子洗碗机，需要大象跳舞时调用", "目标时区"),
        with("calc_sum", "Calculates a total. Call it when adding up.", "Where"),
        with("pdf_now", "Says how late it is. Call it when asked about other zones.", "Where"),
        with("query_time", "查询现在几点几分，用户想知道日期时调用", "An IANA name"),
        with("tell_hour", "给出某个时区的钟点，用户问几点时调用", "目标时区"),
    ]);
    assert_eq!(
        findings(run.success()),
        ["warning unrelated bad_clock", "warning unrelated bad_hour"]
    );
}

#[test]
fn what_a_provider_refuses_is_named_with_its_place() {
    let described = |mut schema: Value| {
        schema["description"] = "The weather".into();
        schema
    };
    let rows = described(
        json!({ "type": "array", "items": { "anyOf": [{ "type": ["array", "null"] }] } }),
    );
    let mut odd = tool("odd_weather", WEATHER);
    odd["inputSchema"] = json!({
        "type": "object",
        "oneOf": [{ "required": ["rows"] }],
        "required": ["ghost"],
        "properties": {
            "rows": rows,
            "城市": described(json!({ "type": "string", "pattern": r"\p{L}", "format": "uri" })),
            "days": described(json!({ "enum": [1, 2] })),
            "pair": described(json!({ "type": "array", "items": [{}, {}] })),
            "fine": described(json!({ "enum": ["a", null], "default": { "type": "array" } })),
        },
    });
    let run = lint([odd, tool(&"weather_".repeat(8)[..55], 天气)]);
    for words in [
        "at `rows[]`, OpenAI and Gemini refuse an array with no `items`",
        "OpenAI and Anthropic refuse `oneOf` at the root",
        "Gemini refuses `ghost` in `required`",
        "at `城市`, Anthropic refuses this name",
        "in a pattern",
        "at `城市`, Gemini refuses a `format`",
        "at `days`, Gemini refuses an `enum`",
        "at `pair`, OpenAI and Gemini refuse a tuple",
        "shorten it to 54",
    ] {
        run.success().says(words);
    }
    assert_eq!(findings(&run).len(), 9, "{run}");

    let mut old = tool("old_weather", WEATHER);
    let pair = described(json!({ "type": "array", "items": [{}, {}] }));
    let draft = "http://json-schema.org/draft-07/schema#";
    old["inputSchema"] =
        json!({ "$schema": draft, "type": "object", "properties": { "pair": pair } });
    lint([old]).says("OpenAI, Anthropic and Gemini refuse a list in `items`");
}

#[test]
fn each_tool_has_its_cost_which_is_no_finding() {
    let (dsh, long) = (Dsh::new(), format!("{WEATHER} {}", "It knows hail. ".repeat(100)));
    let plugin =
        Plugin::defining("mirror", [tool("long_weather", &long), tool("zh_weather", 天气)]);
    assert_eq!(findings(check(&dsh, plugin).success()), [""; 0]);
    let rows = dsh.run(["plugin", "check", "mirror", "--json", "--tokens"]).success().json();
    let cost = |tool: &str| {
        let is_it = |row: &&Value| row["rule"] == "tokens" && row["tool"] == tool;
        rows.as_array().unwrap().iter().find(is_it).unwrap()["tokens"].as_u64().unwrap()
    };
    assert!(cost("long_weather") > 400 && cost("zh_weather") < 100, "{rows}");
    let shown = dsh.run(["plugin", "check", "mirror"]);
    shown.success().says(&format!("about {} tokens  long_weather", cost("long_weather")));
}

#[test]
fn a_servers_short_description_is_only_a_warning() {
    let (dsh, tools) =
        (Dsh::new(), [tool("git_checkout", "Switches branches"), tool("git_mute", "")]);
    dsh.write("s/scripted.mjs", include_str!("../fixtures/js/scripted.mjs"));
    dsh.write("s/tools.json", json!(tools).to_string());
    dsh.write(
        "s/cordis.yml",
        "{name: s, version: 1.0.0, mcp: {command: node, args: [scripted.mjs]}}",
    );
    let run = dsh.run(["--json", "plugin", "check", "s"]);
    assert_eq!(findings(&run), ["warning description git_checkout", "error description git_mute"]);
}

#[test]
fn a_plugin_that_cannot_load_is_one_finding() {
    let dsh = Dsh::new();
    let run = check(&dsh, applying("throw new Error('no database');"));
    assert_eq!(findings(run.exits(1).says("no database")), ["error load -"]);
}

#[test]
fn settings_and_dependencies_come_from_the_profile_or_from_set() {
    let dsh = Dsh::new();
    let app = Plugin::defining("app", [tool("city_weather", WEATHER)]).needs("base", "*");
    let app = app.setting("city", json!({ "type": "string", "required": true }));
    dsh.add(Plugin::prefixed("base")).success();
    check(&dsh, app).exits(1).says("city");
    dsh.run(["plugin", "check", "./app", "--set", "city=Oslo"]).success().never_says("base_");
    dsh.run(["plugin", "add", "./app", "--set", "city=Oslo"]).success();
    dsh.run(["plugin", "check", "./app"]).success();
    dsh.run(["plugin", "remove", "base"]).success();
    dsh.run(["plugin", "check", "./app"]).exits(1).says("error[load]").says("base");
}

#[test]
fn a_slow_unload_is_a_warning() {
    let slow = applying("ctx.effect(() => () => new Promise((done) => setTimeout(done, 1100)));");
    let rows = check(&Dsh::new(), slow).success().says("to unload").json();
    assert_eq!((&rows[0]["rule"], &rows[0]["level"]), (&json!("unload"), &json!("warning")));
}

#[test]
fn an_unload_that_hangs_is_one_error() {
    let native = Plugin::lab("lab").preset("dispose", "hang");
    for plugin in [native, applying("ctx.effect(() => () => { for (;;); });")] {
        let dsh = Dsh::new();
        dsh.limit("drainMs: 50");
        let mut found = findings(check(&dsh, plugin).exits(1).says("return promptly"));
        found.retain(|finding| finding.contains(" unload "));
        assert_eq!(found, ["error unload -"]);
        dsh.wait_for_no_processes();
    }
}

#[test]
fn a_process_left_behind_is_an_error_and_is_ended() {
    for start in [
        "spawn('sleep', ['120'], { stdio: 'ignore' });",
        "await once(spawn('sh', ['-c', 'sleep 120 & echo; wait'], { detached: true }).stdout, 'data');",
    ] {
        let dsh = Dsh::new();
        let run = check(&dsh, applying(start));
        assert_eq!(findings(run.exits(1).says("left a process behind")), ["error unload -"]);
        dsh.wait_for_no_processes();
    }
}

#[test]
fn a_process_that_the_plugin_ends_or_never_started_is_no_finding() {
    let dsh = Dsh::new();
    dsh.create(applying(
        "const child = spawn('sleep', ['120'], { stdio: 'ignore' });
         ctx.effect(() => () => { child.kill(); return once(child, 'exit'); });",
    ));
    // `cat` is a child of dsh from the start, and the findings must get through it.
    let script = "mkfifo pipe; cat pipe & exec \"$0\" --json plugin check js > pipe";
    assert_eq!(
        findings(Run::of(dsh.program("sh").args(["-c", script, BINARY])).success()),
        [""; 0]
    );
}

#[test]
fn a_mistyped_key_of_the_manifest_is_a_finding() {
    let run = check(&Dsh::new(), applying("").yaml("permisions: {}"));
    assert_eq!(run.says("`permissions`?").json()[0]["rule"], "manifest");
}
