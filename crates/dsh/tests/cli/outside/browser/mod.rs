//! The page of `dsh web` in Chromium. Every step also fails on a script error, a breach of the
//! content security policy, an alert, or a request to another origin.

mod approvals;
mod chat;
mod extensions;
mod frame;
mod plugins;
mod settings;
mod tools;

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use super::{installed, script};
use crate::harness::{Dsh, Model, Plugin, Reply, Web};

/// Selectors are Playwright's, and match only what is visible.
struct Page {
    driver: RefCell<Child>,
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
        Self::open_with(dsh, dsh.web(), json!({ "locale": "en-US" }))
    }

    /// `options` are those of a Playwright context.
    #[track_caller]
    fn open_with(dsh: &Dsh, web: Web, options: Value) -> Self {
        let mut node = script(dsh, "browser.mjs");
        node.arg(installed("bin/chromium")).arg(&web.link).arg(options.to_string());
        let driver = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let page = Self { driver: driver.into(), web };
        page.step(&["open", &page.web.link]);
        page
    }

    /// Takes one of the steps of `browser.mjs`, each of which has a deadline.
    #[track_caller]
    fn step(&self, step: &[&str]) -> Value {
        let (mut driver, mut line) = (self.driver.borrow_mut(), String::new());
        writeln!(driver.stdin.as_mut().unwrap(), "{}", json!(step)).unwrap();
        BufReader::new(driver.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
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

    /// Goes to a view, as in `tools/echo`, without loading the page again.
    #[track_caller]
    fn go(&self, view: &str) {
        self.see("nav [aria-current]", "");
        self.evaluate(&format!("location.hash = '#/{view}'"));
        self.see(&format!("nav [aria-current][href='#/{view}']"), "");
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

impl Drop for Page {
    /// Waiting closes the driver's stdin, at which it closes the browser.
    fn drop(&mut self) {
        let _ = self.driver.get_mut().wait();
    }
}
