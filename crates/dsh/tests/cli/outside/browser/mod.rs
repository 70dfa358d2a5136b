//! The page of `dsh web` in Chromium, or in Firefox if `DSH_BROWSER` says so. Every step also fails on
//! a script error, a breach of the content security policy, an alert, or a request to another origin.

mod activity;
mod approvals;
mod chat;
mod extensions;
mod first_run;
mod forms;
mod frame;
mod installs;
mod messages;
mod plugins;
mod settings;
mod tools;

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::{Value, json};

use super::installed;
use crate::harness::{Dsh, Model, Plugin, Reply, Web, repository};

/// A browser takes seconds to start, so tests share a few. They end when the driver's stdin does.
static DRIVER: LazyLock<(Child, u16)> = LazyLock::new(|| {
    let name = env::var("DSH_BROWSER").unwrap_or("chromium".into());
    let program = installed(if name == "firefox" { "bin/firefox-esr" } else { "bin/chromium" });
    // A module finds packages only by where it lies.
    let home = installed("").join(format!("browser-{name}"));
    fs::create_dir_all(&home).unwrap();
    fs::copy(repository().join("crates/dsh/tests/outside/browser.mjs"), home.join("browser.mjs"))
        .unwrap();
    let mut node = Command::new(installed("bin/node"));
    node.arg(home.join("browser.mjs")).arg(name).arg(program).env("HOME", home);
    let mut driver = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let port = BufReader::new(driver.stdout.as_mut().unwrap()).lines().next();
    (driver, port.expect("the browser to start").unwrap().parse().unwrap())
});

/// Selectors are Playwright's, and match only what is visible.
struct Page {
    driver: RefCell<BufReader<TcpStream>>,
    web: Web,
}

/// A user with this plugin, and a model that will give these replies.
fn user_with(plugin: Plugin, script: impl IntoIterator<Item = Reply>) -> (Dsh, Model) {
    let (dsh, model) = (Dsh::with(plugin), Model::new(script));
    dsh.use_model(&model, "name: mock");
    (dsh, model)
}

impl Page {
    /// Starts `dsh web`, and opens its link in English.
    #[track_caller]
    fn open(dsh: &Dsh) -> Self {
        Self::at(dsh.web(), json!({ "locale": "en-US" }))
    }

    #[track_caller]
    fn in_chinese(dsh: &Dsh) -> Self {
        Self::at(dsh.web(), json!({ "locale": "zh-CN" }))
    }

    /// `options` are those of a Playwright context.
    #[track_caller]
    fn at(web: Web, options: Value) -> Self {
        let driver = TcpStream::connect(("127.0.0.1", DRIVER.1)).unwrap();
        let page = Self { driver: BufReader::new(driver).into(), web };
        page.step(&["begin", &page.web.link, &options.to_string()]);
        page
    }

    /// Takes one of the steps of `browser.mjs`, each of which has a deadline.
    #[track_caller]
    fn step(&self, step: &[&str]) -> Value {
        let (mut driver, mut line) = (self.driver.borrow_mut(), String::new());
        driver.get_mut().write_all(format!("{}\n", json!(step)).as_bytes()).unwrap();
        driver.read_line(&mut line).unwrap();
        let mut answer: Value = serde_json::from_str(&line).expect("an answer from the browser");
        assert!(answer["faults"] == json!([]), "{step:?}: {:#}", answer["faults"]);
        answer["value"].take()
    }

    #[track_caller]
    fn see(&self, selector: &str, text: &str) {
        self.step(&["see", selector, text]);
    }

    /// Waits until nothing matches.
    #[track_caller]
    fn lose(&self, selector: &str) {
        self.step(&["lose", selector]);
    }

    #[track_caller]
    fn click(&self, selector: &str) {
        self.step(&["click", selector]);
    }

    #[track_caller]
    fn push(&self, button: &str) {
        self.click(&format!("role=button[name='{button}']"));
    }

    #[track_caller]
    fn press(&self, key: &str) {
        self.step(&["press", key]);
    }

    #[track_caller]
    fn fill(&self, label: &str, text: &str) {
        self.step(&["fill", &format!("[aria-label='{label}']"), text]);
    }

    #[track_caller]
    fn value(&self, label: &str) -> String {
        self.step(&["value", &format!("[aria-label='{label}']")]).as_str().unwrap().to_owned()
    }

    #[track_caller]
    fn evaluate(&self, expression: &str) -> Value {
        self.step(&["evaluate", expression])
    }

    #[track_caller]
    fn until(&self, expression: &str) {
        self.step(&["until", expression]);
    }

    #[track_caller]
    fn wait_for_value(&self, label: &str, text: &str) {
        let control = format!("document.querySelector(`[aria-label='{label}']`)");
        self.until(&format!("{control}?.value === {}", json!(text)));
    }

    #[track_caller]
    fn choose(&self, label: &str, option: &str) {
        self.step(&["select", &format!("select[aria-label='{label}']"), option]);
    }

    #[track_caller]
    fn has_focus(&self, selector: &str) {
        self.until(&format!("document.activeElement.matches({})", json!(selector)));
    }

    /// Waits until nothing covers its middle, and that is in the window.
    #[track_caller]
    fn has_in_sight(&self, selector: &str) {
        self.until(&format!(
            "[...document.querySelectorAll({})].some((it) => {{
                const {{ x, y, width, height }} = it.getBoundingClientRect();
                return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }})",
            json!(selector)
        ));
    }

    /// With `DSH_SCREENSHOTS` set to a folder, `title` names the pictures that it leaves there.
    #[track_caller]
    fn audit(&self, title: &str) {
        self.step(&["audit", title]);
    }

    /// Goes to a view, as in `tools/echo`, without loading the page again.
    #[track_caller]
    fn go(&self, view: &str) {
        self.see("header [aria-current]", "");
        self.evaluate(&format!("location.hash = '#/{view}'"));
        self.see(&format!("header [aria-current][href='#/{view}']"), "");
    }

    #[track_caller]
    fn switch_to(&self, profile: &str) {
        self.step(&["select", "[aria-label=Profile]", profile]);
        self.lose("[aria-label=Profile][aria-busy]");
    }

    #[track_caller]
    fn say(&self, text: &str) {
        self.step(&["fill", ".composer textarea", text]);
        self.press("Enter");
    }
}
