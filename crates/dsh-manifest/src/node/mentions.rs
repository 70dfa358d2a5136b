//! What a script's text shows of the services, and of the parts of cordis, that it uses.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use super::harness::{BACKED, INERT, OWN, WEB_TOOLS};
use super::imports::{QUOTES, leads_in};

/// The exports that only the real `dsh-tools` has.
const TOOLS_EXPORTS: &str = "CodeRunFailedError TOOL_RUNTIME_SCHEDULER ToolNotFoundError \
    ToolRuntime defineContentToolFixture jsonSchemaToPy jsonSchemaToTs renderToolsSdk \
    renderToolsSdkPy";
/// What only cordis has, whatever the context is called.
const CORDIS_SIGNS: [&str; 6] =
    [".await()", ".fiber", ".isolate(", "'isolate'", "\"isolate\"", "static provide"];
/// More of its members, whose names are common elsewhere.
const CONTEXT_MEMBERS: &str = "accessor events intercept isolate mixin registry runtime";
/// Methods that only the real `llm` has.
const LLM_METHODS: &str = "listConfigurableProviders listModels listProviders prepareCall \
    registerAdapter registerConfigurableProviders registerModelDiscovery resolveCallConfig \
    resolveModelInfo";
const WEB_METHODS: &str = "registerFetchProvider registerSearchProvider";
/// From the word `inject` to its list, past a type if there is one.
const MAX_GAP: usize = 60;

static SERVICES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let backed = BACKED.iter().map(|(name, _)| *name);
    OWN.split_whitespace().chain(INERT.split_whitespace()).chain(backed).collect()
});

static TELLING: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let lists = [TOOLS_EXPORTS, LLM_METHODS, WEB_METHODS, "cwd"];
    lists.into_iter().flat_map(str::split_whitespace).collect()
});

#[derive(Debug, Default)]
pub(super) struct Mentions {
    /// The services that it asks cordis for.
    pub asked: BTreeSet<&'static str>,
    /// Those whose name it passes somewhere, which may be by chance.
    pub passed: BTreeSet<&'static str>,
    pub needs_cordis: bool,
    pub needs_whole_tools: bool,
    pub needs_whole_llm: bool,
    pub calls_fetch: bool,
    pub uses_cwd: bool,
}

impl Mentions {
    pub fn read(&mut self, code: &str) {
        self.read_injections(code);
        self.read_strings(code);
        self.read_words(code);
        self.needs_cordis |= CORDIS_SIGNS.iter().any(|sign| code.contains(sign));
        self.calls_fetch |= code.contains("fetch(");
    }

    /// Each `inject = […]`, `inject({…})` and the like.
    pub fn read_injections(&mut self, code: &str) {
        for after in code.split("inject").skip(1) {
            let after = after.trim_start_matches(QUOTES).trim_start();
            let Some(start) = after.find(['[', '{']).filter(|_| after.starts_with(['=', ':', '(']))
            else {
                continue;
            };
            // `inject: string[] = […]`
            let list = after[start..].trim_start_matches("[]");
            let list = list.split([']', ';', ')']).next().unwrap_or_default();
            if start < MAX_GAP && !after[..start].contains([';', ')']) {
                self.asked.extend(words(list).filter_map(service));
            }
        }
    }

    fn read_strings(&mut self, code: &str) {
        // Five pieces in a row: a string, the code around it, and the strings beyond that.
        let mut window = [""; 5];
        for next in code.split(QUOTES).chain(["", ""]) {
            window.rotate_left(1);
            window[4] = next;
            let [earlier, before, piece, after, later] = window;
            let Some(name) = service(piece) else { continue };
            let (before, after) = (before.trim_end(), after.trim());
            // A minifier parts a list from the word `inject`.
            let follows_one = before == "," && service(earlier).is_some();
            let leads_one = after == "," && service(later).is_some();
            let is_alone = after.starts_with(']') && before.replace(' ', "").ends_with("=[");
            let is_unmistakable = name.contains(char::is_uppercase);
            if before.ends_with("get(")
                || before.ends_with("get?.(")
                || follows_one
                || leads_one
                || is_alone
            {
                self.asked.insert(name);
            } else if before.ends_with(['(', '[', ',']) && !leads_in(before) {
                if is_unmistakable { &mut self.asked } else { &mut self.passed }.insert(name);
            }
        }
    }

    fn read_words(&mut self, code: &str) {
        let is_in = |list: &str, word: &str| list.split_whitespace().any(|it| it == word);
        let all: HashSet<_> = words(code).filter(|word| TELLING.contains(word)).collect();
        let has_any = |list: &str| list.split_whitespace().any(|word| all.contains(word));
        self.needs_whole_tools |= has_any(TOOLS_EXPORTS);
        self.needs_whole_llm |= has_any(LLM_METHODS);
        self.asked.extend(has_any(WEB_METHODS).then_some(["web", WEB_TOOLS]).into_iter().flatten());
        self.uses_cwd |= all.contains("cwd");
        for member in code.split("ctx.").skip(1).filter_map(|after| words(after).next()) {
            self.needs_cordis |= is_in(CONTEXT_MEMBERS, member);
            self.asked.extend(service(member));
        }
    }
}

fn service(word: &str) -> Option<&'static str> {
    SERVICES.get(word).copied()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(code: &str) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.read(code);
        mentions
    }

    #[test]
    fn a_service_is_seen_however_it_is_asked_for() {
        for code in [
            "export const inject = ['nope', 'fs']",
            r#"exports.inject=["fs"]"#,
            "static inject: readonly string[] = [ `fs` ]",
            "const inject = { a: { required: true }, fs: null };",
            r#"{"name":"a","inject":["fs"]}"#,
            "scope.inject(['fs'], () => {})",
            r#"const t=["tools","fs"];export{t as inject}"#,
            r#"const t=["fs"];export{t as inject}"#,
            "context.get('fs')",
            "c.get?.(\"fs\")",
            "ctx.fs.readText()",
        ] {
            assert!(read(code).asked.contains("fs"), "{code}");
        }
        assert!(read("optional(ctx, 'storageDomain')").asked.contains("storageDomain"));
        assert!(read("optional(ctx, 'fs')").passed.contains("fs"));
    }

    #[test]
    fn a_common_word_is_no_service() {
        for code in [
            "import fs from 'fs'; require('fs'); await import('fs')",
            "server.on('connection', f); if (kind === 'web') x = { at: 'settings' }",
            "const inject = ['tools']; const timer = [fs]",
            "return 'fiber 2 g, whey isolate' + options['web']",
            "agent.inject(message); const { fs } = options",
        ] {
            let found = read(code);
            assert!(
                found.asked.iter().all(|name| *name == "tools") && !found.needs_cordis,
                "{code}"
            );
        }
    }

    #[test]
    fn what_surrounds_a_list_changes_nothing_in_it() {
        let bits =
            ["inject", "ctx.", "[", "]", "{", "(", ")", "'", "\"", "`", ",", "=", "服务", " "];
        let mut random = fastrand::Rng::with_seed(17);
        for _ in 0..2000 {
            let mut noise = || String::from_iter((0..12).filter_map(|_| random.choice(bits)));
            let code = format!("{};inject = ['timer'];{}", noise(), noise());
            assert_eq!(Vec::from_iter(read(&code).asked), ["timer"], "{code}");
        }
    }
}
