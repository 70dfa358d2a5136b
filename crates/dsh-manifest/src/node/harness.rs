//! DeepSeek Harness as dsh knows it: the release that it follows, and that release's services.

use std::path::{Path, PathBuf};

use super::HARNESS_SCOPE;
use crate::HOST_API;

/// That of every package named `dsh` or `dsh-…`.
pub const HARNESS_VERSION: &str = "0.1.0-rc.8";
/// The packages of that release which have versions of their own.
const FOUNDATIONS: [(&str, &str); 9] = [
    ("cordis", "4.0.1"),
    ("cordis-plugin-group", "1.0.1"),
    ("cordis-plugin-hmr", "1.0.16"),
    ("cordis-plugin-include", "1.0.6"),
    ("cordis-plugin-loader", "1.0.2"),
    ("cordis-plugin-logger-console", "1.0.1"),
    ("cordis-plugin-timer", "1.1.3"),
    ("cosmokit", "1.8.2"),
    ("schemastery", "3.18.1"),
];

/// Marks a package that dsh has installed whole, and so may replace.
pub const INSTALLED: &str = ".dsh-installed";

/// The services that every JavaScript plugin has.
pub(super) const OWN: &str =
    "agents commands llm logger resources sessions skills systemPrompt tools userQuestions";

/// No service, but the tools through which a model reaches what a plugin adds to `web`.
pub(super) const WEB_TOOLS: &str = "webTools";

/// Those that run on Harness's own code, and the packages that each is made of, in the order that
/// the worker's `backed.js` takes them.
pub(super) const BACKED: [(&str, &str); 15] = [
    ("agentDefaultModel", "dsh-agent-default-model"),
    ("approval", ""),
    ("attachments", "dsh-attachment-local"),
    ("credentials", "dsh-credentials"),
    ("fs", "dsh-fs-local"),
    ("llm", "dsh-llm"),
    ("sandboxPolicy", "dsh-sandbox-policy"),
    ("settings", "dsh-settings"),
    ("shell", "dsh-bash-local dsh-subprocess-local"),
    ("storage", "dsh-storage dsh-storage-json"),
    ("storageDomain", "dsh-storage-domain dsh-storage dsh-storage-json"),
    ("subprocess", "dsh-subprocess-local"),
    ("timer", "cordis-plugin-timer"),
    ("web", "dsh-web"),
    (WEB_TOOLS, "dsh-tool-web"),
];

/// Those that serve Harness's page, its stored sessions, its agent loop or its own process.
pub const INERT: &str = "agentLoop agentPresets apiProxy appExit clientModules cmdlineArgs \
    codeRuntime compaction connection cordisInspect directoryPicker dynamicCordisRunner \
    fileReferences goals hmr invariants jobs loader messageFeedback permissionPresets planMode \
    pluginInventory sandbox sessionPersistence sessionProjectionCache sessionProjections \
    sessionQuery sessionReferenceResolver sessionTelemetry sessionTitle shellEnv spillStore \
    subagents terminals tokenMeter toolResultPruner typert typertGateway webRuntime webServer \
    webStartup workflowEngine workspaceRegistry";

/// The version of `package` in that release, if it is Harness's.
pub fn pin_of(package: &str) -> Option<&'static str> {
    let name = package.strip_prefix(HARNESS_SCOPE).filter(|_| package != HOST_API)?;
    let own = FOUNDATIONS.iter().find(|(known, _)| *known == name).map(|(_, version)| *version);
    own.or((name == "dsh" || name.starts_with("dsh-")).then_some(HARNESS_VERSION))
}

pub fn foundations() -> impl Iterator<Item = String> {
    FOUNDATIONS.iter().map(|(name, _)| format!("{HARNESS_SCOPE}{name}"))
}

/// The npm project in which all plugins share Harness's packages.
pub struct Shared(pub PathBuf);

impl Shared {
    pub fn in_store(store: &Path) -> Self {
        Self(store.join(format!("harness-{HARNESS_VERSION}")))
    }

    pub fn modules(&self) -> PathBuf {
        self.0.join("node_modules")
    }

    pub fn mark_of(&self, package: &str) -> PathBuf {
        self.modules().join(package).join(INSTALLED)
    }

    pub fn has(&self, package: &str) -> bool {
        self.mark_of(package).exists()
    }
}
