//! `dsh tool search`, with no model.

use super::*;

#[test]
fn a_tool_is_found_by_its_name_its_description_or_its_parameters() {
    let dsh = Dsh::with(office());
    for query in ["Will it be raining?", "WEATHER", "weatherman", "oslo"] {
        assert_eq!(search(&dsh, query), ["weather"], "{query}");
    }
    let rows = dsh.run(["tool", "search", "mail", "a", "file", "--limit", "1", "--json"]).json();
    let description = "Sends a message to a person.";
    let row = json!({ "name": "send_mail", "description": description, "plugin": "office", "score": 1.0 });
    assert_eq!(rows, json!([row]));
    dsh.run(["tool", "search", "erasing"]).success().says("Erases files.").never_says("weather");
    dsh.run(["tool", "search", "the", "zebra"]).success().says("No tool");
}

#[test]
fn chinese_and_mixed_queries_find_chinese_descriptions() {
    let dsh = Dsh::with(office());
    for (query, tool) in
        [("我想买去上海的火车票", "train"), ("票", "train"), ("ＰＤＦ转图片", "pdf")]
    {
        assert_eq!(search(&dsh, query)[0], tool, "{query}");
    }
}

#[test]
fn a_very_name_comes_first_and_small_words_tell_names_apart() {
    let tools = [
        ("issue", "A thing."),
        ("list_issues", "Issues, issues."),
        ("zoom_in", ""),
        ("zoom_out", ""),
    ];
    let tools = tools.map(|(name, text)| json!({ "name": name, "description": text }));
    let dsh = Dsh::with(Plugin::defining("many", tools));
    assert_eq!(search(&dsh, "issue"), ["issue", "list_issues"]);
    assert_eq!(search(&dsh, "please zoom out"), ["zoom_out", "zoom_in"]);
    assert_eq!(search(&dsh, "zebras in Africa"), [""; 0]);
}

#[test]
fn a_denied_tool_is_not_found_and_no_plugin_is_started() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.clear_journal();
    assert_eq!(search(&dsh, "echo"), ["echo"]);
    assert_eq!(dsh.journal(), [""; 0]);
    dsh.run(["tool", "deny", "e*"]).success();
    assert_eq!(search(&dsh, "echo"), [""; 0]);
}

#[test]
fn a_query_that_is_empty_or_endless_is_refused() {
    let dsh = Dsh::new();
    assert_eq!(search(&dsh, "anything"), [""; 0]);
    dsh.run(["tool", "search", " "]).exits(2).warns("empty");
    dsh.run(["tool", "search", &"a ".repeat(3000)]).exits(2).warns("4096 bytes");
    dsh.run(["tool", "search", "a", "--limit", "0"]).exits(2);
}
