//! TypeScript's two kinds of decorator. Each value here is what the output of `tsc` gives.

use super::*;

/// A plugin whose tool `run` answers with `result`.
fn decorated(source: &str) -> Plugin {
    let apply = "export const apply = (ctx: any) => void tool(ctx, 'run', () => result);";
    script("src/index.ts", &format!("{source}\n{apply}"))
}

#[test]
fn standard_decorators_work_on_each_kind_of_member() {
    let dsh = Dsh::with(decorated(include_str!("../../fixtures/js/standard_decorators.ts")));
    let kinds = ["accessor size", "class Shape", "field sides", "getter area", "method scale"];
    let expected = json!({
        "seen": kinds,
        "values": [8, 16, "[[8]]", 6, 10, "[made]"],
        "bound": 16,
        "tag": "tagged",
        "child": [8, 2],
    });
    assert_eq!(ask(&dsh, "run"), expected);
}

#[test]
fn experimental_decorators_follow_the_nearest_tsconfig_and_what_it_extends() {
    let base = "\u{feff}{ // 那\r\n \"compilerOptions\": { \"experimentalDecorators\": true, }, }";
    let own = r#"{ "extends": "./base", /* old */ "include": ["src/**/*"],
        "compilerOptions": { "target": "ES2020", "emitDecoratorMetadata": true } }"#;
    let plugin = decorated(include_str!("../../fixtures/js/experimental_decorators.ts"));
    let dsh = Dsh::with(plugin.file("tsconfig.json", own).file("base.json", base));
    let seen = ["name is String", "parameter 0 of greet", "class Person"];
    assert_eq!(ask(&dsh, "run"), json!({ "seen": seen, "greeting": "Hello, ADA!!" }));
}

#[test]
fn a_method_decorator_of_the_experimental_kind_needs_no_tsconfig() {
    let source =
        "const fixed = (_: object, key: string, old: object) => ({ ...old, value: () => key });
        class A { @fixed name() { return ''; } }
        const result = new A().name();";
    assert_eq!(ask(&Dsh::with(decorated(source)), "run"), "name");
}

#[test]
fn a_decorator_that_cannot_be_compiled_or_that_throws_is_named_with_its_line() {
    for (class, cause) in [
        ("class A { @d #hidden() {} }", "on a #private member"),
        ("const A = class { @d shown() {} };", "in a class expression"),
        ("class A { @absent shown() {} }", "absent is not defined"),
    ] {
        let plugin = decorated(&format!("#!/usr/bin/env node\nconst d = () => {{}};\n{class}"));
        Dsh::new().add(plugin).fails_with(cause).warns("js/src/index.ts:3");
    }
    let early = "const d = () => (n: number) => n + 1; class A { @d n = 1; static one = new A(); }";
    Dsh::new().add(decorated(early)).fails_with("a static member of A makes an instance");
}
