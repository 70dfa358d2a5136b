// Drives Chromium for `cli/outside/browser`: a step comes as a line of JSON, and its answer goes
// back as one. Usage: node browser.mjs CHROMIUM LINK OPTIONS

import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const [executablePath, link, options] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage(JSON.parse(options));
const devtools = await page.context().newCDPSession(page);
await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
page.setDefaultTimeout(30_000);

/** What must never happen in any test. */
const faults = [];
page.on("pageerror", (error) => faults.push(error.stack));
page.on("console", (message) => {
  if (message.text().includes("Content Security Policy")) faults.push(message.text());
});
page.on("dialog", (dialog) => {
  if (dialog.type() !== "confirm") faults.push(`a dialog said ${dialog.message()}`);
  return dialog.accept();
});
page.on("request", (request) => {
  const { origin, protocol } = new URL(request.url());
  if (protocol !== "data:" && origin !== new URL(link).origin) faults.push(request.url());
});

const shown = (selector) => page.locator(selector).filter({ visible: true });
const steps = {
  open: (url) => page.goto(url).then(() => null),
  reload: () => page.reload().then(() => null),
  press: (key) => page.keyboard.press(key),
  compose: (text) =>
    devtools.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 }),
  commit: (text) => page.keyboard.insertText(text),
  evaluate: (expression) => page.evaluate(expression),
  // Not `waitForFunction`, whose `eval` the page's content security policy refuses.
  async until(expression) {
    const deadline = Date.now() + 30_000;
    while (!(await page.evaluate(expression))) {
      if (Date.now() > deadline) throw new Error(`never true: ${expression}`);
    }
  },
  offline: () => page.context().setOffline(true),
  click: (selector) => shown(selector).click(),
  fill: (selector, text) => shown(selector).fill(text),
  select: (selector, label) => shown(selector).selectOption({ label }),
  upload: (path) => page.locator("[type=file]").setInputFiles(path),
  value: (selector) => shown(selector).inputValue(),
  see: (selector, hasText) => shown(selector).filter({ hasText }).first().waitFor(),
  lose: (selector) => shown(selector).first().waitFor({ state: "detached" }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [step, ...args] = JSON.parse(line);
  const value = await steps[step](...args).catch(async (error) => {
    faults.push(error.message, await page.locator("body").innerText());
  });
  console.log(JSON.stringify({ value, faults }));
}
await browser.close();
