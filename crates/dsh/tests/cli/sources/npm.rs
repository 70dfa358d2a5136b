//! npm packages, from a registry that the test starts.

use super::*;
use crate::harness::Web;

/// Makes version `n` the only and latest one, with `fields` in its `package.json`.
pub(super) fn publish(
    registry: &Server,
    name: &str,
    n: u32,
    fields: Value,
    entries: Vec<u8>,
) -> String {
    publish_as(registry, name, &[&format!("{n}.0.0")], fields, entries)
}

/// Gives the hash of the last, which is the latest.
pub(super) fn publish_as(
    registry: &Server,
    name: &str,
    numbers: &[&str],
    mut fields: Value,
    entries: Vec<u8>,
) -> String {
    let mut index = json!({ "name": name, "dist-tags": { "latest": numbers.last() } });
    let mut hash = String::new();
    for number in numbers {
        (fields["name"], fields["version"]) = (json!(name), json!(number));
        let json = file("package/package.json", &fields.to_string());
        let archive = tgz(&[json, entries.clone(), vec![0; 1024]]);
        hash = sha256(&archive);
        let url = registry.serve(&format!("/{name}/-/{number}.tgz"), Answer::Whole(archive));
        index["versions"][number] = fields.clone();
        index["versions"][number]["dist"] = json!({ "tarball": url });
    }
    registry
        .serve(&format!("/{}", name.replace('/', "%2f")), Answer::Whole(index.to_string().into()));
    hash
}

/// The user's own settings name `registry`.
#[track_caller]
pub(super) fn online(dsh: &Dsh, registry: &Server, line: &str) -> Run {
    dsh.write("user/.npmrc", format!("registry={}", registry.url));
    Run::of(&mut online_command(dsh, line))
}

fn online_command(dsh: &Dsh, line: &str) -> Command {
    let mut command = plugin_command(dsh, line);
    command.env("npm_config_offline", "false").env("npm_config_prefer_online", "true");
    command.env("npm_config_update_notifier", "false");
    command
}

#[test]
fn a_package_is_pinned_by_its_hash_and_updated_within_its_range() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    let hash = publish(&registry, "@acme/js", 1, json!({}), script("package/", 1));
    online(&dsh, &registry, "add @acme/js@<3").success();
    assert_mentions(&dsh.read(PROFILE), "from: npm:@acme/js@<3");
    assert_mentions(&dsh.read(PROFILE), &hash);
    publish(&registry, "@acme/js", 2, json!({}), script("package/", 2));
    online(&dsh, &registry, "update").success();
    publish(&registry, "@acme/js", 3, json!({}), script("package/", 3));
    online(&dsh, &registry, "update").fails_with("kept the old version");
    assert_eq!(version(&dsh, "js"), 2);
}

#[test]
fn an_unknown_word_is_refused_with_a_hint_about_folders() {
    let (dsh, registry) = (settled(), Server::start());
    let before = state(&dsh);
    online(&dsh, &registry, "add absent").fails_with("npm pack absent").warns("./NAME");
    assert_eq!(state(&dsh), before);
    refused(&dsh, "add npm:a@file:../b", "not an npm package");
}

#[test]
fn install_scripts_run_only_with_allow_build() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    let scripts = json!({ "postinstall": format!("touch {:?}", dsh.path("ran")) });
    publish(&registry, "dep", 1, json!({ "scripts": scripts }), Vec::new());
    let fields = json!({ "scripts": scripts, "dependencies": { "dep": "1" } });
    publish(
        &registry,
        "js",
        1,
        fields,
        [script("package/", 1), file("package/.npmrc", "")].concat(),
    );
    online(&dsh, &registry, "add js").success();
    let has = |path: &str| dsh.files(STORE).iter().any(|file| file.ends_with(path));
    assert!(has("node_modules/dep/package.json") && !has(".npmrc") && !dsh.path("ran").exists());
    online(&dsh, &registry, "add js --allow-build").success();
    assert!(dsh.path("ran").exists());
}

#[test]
fn what_npm_and_a_build_print_stays_off_stdout() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    publish(&registry, "dep", 1, json!({}), Vec::new());
    let build = "echo compiling && cp index.mjs built.mjs";
    let fields = json!({ "dependencies": { "dep": "1" }, "scripts": { "build": build } });
    let manifest = file("package/cordis.yml", "{name: js, version: 1, main: built.mjs}");
    publish(&registry, "js", 1, fields, [script("package/", 1), manifest].concat());
    let add = online(&dsh, &registry, "add js --allow-build --json");
    assert_eq!(add.success().warns("added 1 package").warns("compiling").json()[0]["name"], "js");
}

#[test]
fn the_registry_is_the_one_that_the_project_names() {
    let (dsh, empty, private) = (Dsh::new(), Server::start(), Server::start());
    publish(&private, "dep", 1, json!({}), Vec::new());
    let fields = json!({ "dependencies": { "dep": "1" } });
    publish(&private, "js", 1, fields.clone(), script("package/", 1));
    dsh.write("user/.npmrc", format!("registry={}", empty.url));
    dsh.write("work/.npmrc", format!("\u{feff}registry={}\r\njson=true\r\n", private.url));
    dsh.write("work/package.json", json!({ "workspaces": ["plugins/**"] }).to_string());
    dsh.create(user_of("const n = 1", fields).folder("work/plugins/js"));

    Run::of(online_command(&dsh, "add npm:js").current_dir(dsh.path("work/plugins"))).success();
    Run::of(&mut online_command(&dsh, "add work/plugins/js")).success();
    assert!(dsh.path("work/plugins/js/node_modules/dep").exists());
}

#[test]
fn npms_global_settings_count() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    publish(&registry, "@acme/js", 1, json!({}), script("package/", 1));
    dsh.write("user/.npmrc", format!("registry={}", Server::start().url));
    dsh.write("prefix/etc/npmrc", format!("@acme:registry={}", registry.url));
    Run::of(online_command(&dsh, "add @acme/js").env("npm_config_prefix", dsh.path("prefix")))
        .success();
}

#[test]
fn a_fetched_npmrc_counts_only_with_allow_build_wherever_it_lies() {
    let (dsh, empty, theirs) = (Dsh::new(), Server::start(), Server::start());
    publish(&theirs, "dep", 1, json!({}), Vec::new());
    let package = json!({ "dependencies": { "dep": "1" } }).to_string();
    let packages = [file("a/package.json", "{}"), file("a/js/package.json", &package)].concat();
    for npmrc in ["a/.npmrc", "a/js/.npmrc"] {
        let npmrc = file(npmrc, &format!("registry={}", theirs.url));
        dsh.write("js.tgz", tgz(&[script("a/js/", 1), packages.clone(), npmrc]));
        online(&dsh, &empty, "add js.tgz --path js").fails_with("npm install dep");
        online(&dsh, &empty, "add js.tgz --path js --allow-build").success();
    }
}

#[test]
fn what_a_killed_install_left_in_a_folder_is_cleared_by_the_next() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    publish_library(&registry, "dep", 1);
    dsh.create(user_of("import n from 'dep'", json!({ "dependencies": { "dep": "1" } })));
    dsh.write("js/.dsh-npmAbc123/node_modules/half", "");
    online(&dsh, &registry, "add ./js").success();
    assert!(!dsh.path("js/.dsh-npmAbc123").exists());
}

#[test]
fn a_dependency_that_npm_would_build_needs_allow_build() {
    let dsh = settled();
    for range in ["git+file:///absent", "./dep"] {
        let package = json!({ "dependencies": { "dep": range } }).to_string();
        dsh.write("js.tgz", tgz(&[script("a/", 1), file("a/package.json", &package)]));
        refused(&dsh, "add js.tgz", "--allow-build");
    }
}

#[test]
fn a_repository_that_a_dependency_names_needs_allow_build_too() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    let scripts = json!({ "prepare": format!("touch {:?}", dsh.path("ran")) });
    let package = json!({ "name": "inner", "version": "1.0.0", "scripts": scripts });
    dsh.write("repo/package.json", package.to_string());
    git::commit_all(&dsh);
    let inner = format!("git+file://{}", dsh.path("repo").display());
    publish(&registry, "dep", 1, json!({ "dependencies": { "inner": inner } }), Vec::new());
    publish(&registry, "js", 1, json!({ "dependencies": { "dep": "1" } }), script("package/", 1));
    online(&dsh, &registry, "add js").fails_with("--allow-build");
    assert!(!dsh.path("ran").exists());
    online(&dsh, &registry, "add js --allow-build").success();
    assert!(dsh.path("ran").exists());
}

/// Publishes a package whose default export is its version, and which can be applied.
fn publish_library(registry: &Server, name: &str, n: u32) {
    let source = format!("export default {n}; export function apply() {{}}");
    publish(registry, name, n, json!({ "type": "module" }), file("package/index.js", &source));
}

/// The package `js`, whose version is that of the library that `import` gives it.
fn user_of(import: &str, mut fields: Value) -> Plugin {
    let source = format!(
        "{import};
        export const apply = (ctx) => void ctx.tools.register({{ name: 'js_version', execute: () => n }});"
    );
    (fields["name"], fields["type"]) = (json!("js"), json!("module"));
    fields["dsh"] = json!({ "bundle": { "patch": "rows.yml" } });
    Plugin::package("js", source).file("package.json", fields.to_string())
}

#[test]
fn a_dependency_of_another_version_gives_way_if_it_is_above_or_dshs_own() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    dsh.write("node_modules/dep/package.json", json!({ "version": "0.1.0" }).to_string());
    for n in [1, 2] {
        publish_library(&registry, "dep", n);
        dsh.create(user_of(
            "import n from 'dep'",
            json!({ "dependencies": { "dep": format!("^{n}") } }),
        ));
        online(&dsh, &registry, "add ./js").success();
        assert_eq!(version(&dsh, "js"), n);
    }
    online(&dsh, &registry, "add ./js").success().never_says("npm install");
}

#[test]
fn a_copy_that_the_user_installed_or_linked_is_never_replaced() {
    for place in ["js/node_modules/dep", "checkout"] {
        let dsh = Dsh::new();
        dsh.create(user_of("import n from 'dep'", json!({ "dependencies": { "dep": "^2" } })));
        dsh.write(format!("{place}/package.json"), json!({ "version": "1.0.0" }).to_string());
        dsh.write(format!("{place}/index.js"), "module.exports = 1");
        if place == "checkout" {
            fs::create_dir(dsh.path("js/node_modules")).unwrap();
            std::os::unix::fs::symlink(dsh.path(place), dsh.path("js/node_modules/dep")).unwrap();
        }
        plugin(&dsh, "add ./js").success().warns("another version").warns("run `npm install`");
        assert_eq!(version(&dsh, "js"), 1);
    }
}

#[test]
fn a_peer_is_installed_however_it_is_imported() {
    let registry = Server::start();
    publish_library(&registry, "peer", 1);
    let source = "module.exports = 1";
    publish(&registry, "old", 1, json!({}), file("package/index.js", source));
    for import in [
        r#"/** @license MIT */import n from"peer""#,
        "const { default: n } = await import(/* @vite-ignore */ 'peer')",
        "import { createRequire } from 'node:module'; const n = createRequire(import.meta.url)('old')",
    ] {
        let dsh = Dsh::new();
        dsh.create(user_of(import, json!({ "peerDependencies": { "peer": "1", "old": "1" } })));
        online(&dsh, &registry, "add ./js").success();
        assert_eq!(version(&dsh, "js"), 1, "{import}");
    }
}

#[test]
fn the_harnesss_own_packages_are_installed_however_they_are_asked_for() {
    const LENT: &str = "@deepseek-ai/lent";
    let registry = Server::start();
    publish_library(&registry, LENT, 1);
    let import = "const { default: n } = await import(\n  '@deepseek-ai/lent'\n)";
    let rows = "- insert: [{ name: js }, { name: '@deepseek-ai/lent' }]";
    for plugin in [
        user_of(import, json!({})),
        user_of(import, json!({ "peerDependencies": { LENT: "^9" } })),
        user_of(import, json!({ "dependencies": { LENT: "link:../checkout" } })),
        user_of("const n = 1", json!({})).file("rows.yml", rows),
    ] {
        let dsh = Dsh::new();
        dsh.create(plugin);
        online(&dsh, &registry, "add ./js").success();
        assert_eq!(version(&dsh, "js"), 1);
    }
}

#[test]
fn a_package_that_is_only_mentioned_is_not_installed() {
    let mentions = "// import a from '@deepseek-ai/a'
        /** @type {import('@deepseek-ai/b')} */
        const n = ['@deepseek-ai/c', 'peer'].length";
    let dsh = Dsh::new();
    let user = user_of(mentions, json!({ "peerDependencies": { "peer": "1" } }));
    dsh.create(user.file("src/types.ts", "import type {\n  D,\n} from '@deepseek-ai/d'"));
    plugin(&dsh, "add ./js").success().never_says("npm install");
}

#[test]
fn a_package_gets_what_it_imports_and_may_lack_what_it_does_not() {
    let registry = Server::start();
    publish_library(&registry, "assumed", 1);
    let fields = json!({ "devDependencies": { "assumed": "1" }, "dependencies": { "gone": "1" } });
    let dsh = Dsh::new();
    dsh.create(user_of("import n from 'assumed'", fields.clone()));
    online(&dsh, &registry, "add ./js").success().warns("could not install gone");
    assert_eq!(version(&dsh, "js"), 1);
    dsh.create(user_of("import n from 'gone'", fields));
    online(&dsh, &registry, "add ./js").fails_with("`npm install gone` failed");
}

#[test]
fn a_page_is_shown_a_package_before_its_scripts_can_run() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    let manifest = "name: made\nversion: 1.0.0\nmain: index.mjs\npermissions: {exec: true}\n";
    let build = format!("build: touch {}; cp source.mjs index.mjs\n", dsh.path("built").display());
    let files = [
        file("package/cordis.yml", &(manifest.to_owned() + &build)),
        file("package/source.mjs", "export function apply() {}"),
    ];
    let hash = publish(&registry, "made", 1, json!({}), files.concat());
    dsh.write("user/.npmrc", format!("registry={}", registry.url));
    let mut command = confined(&dsh, BINARY);
    let web = Web::start(command.arg("web").env("npm_config_offline", "false"));
    for (allow_build, ending) in [(false, "failed"), (true, "done")] {
        let job = web.begin_job(json!({ "kind": "add", "source": "npm:made" }));
        let review = web.job(&job, "review")["review"][0].take();
        assert_eq!(
            [&review["pin"], &review["permissions"]["exec"]],
            [&json!(format!("sha256:{hash}")), &json!(true)]
        );
        assert!(!dsh.path("built").exists());
        web.post(&job, json!({ "allowBuild": allow_build })).is(200);
        assert_eq!(web.job(&job, ending)["errors"][0]["code"] == "NEEDS_BUILD", !allow_build);
    }
    assert_eq!(dsh.names("plugin"), ["made"]);
}
