// Drives the browsers for all of `cli/outside/browser`, until stdin ends. Each test connects to the
// port that this prints, and gets a context of its own. It sends each step as a line of JSON, and
// gets the answer as one. Usage: node browser.mjs chromium|firefox PROGRAM

import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

const [name, executablePath] = process.argv.slice(2);
/** Windows of one Firefox take the focus from each other, so a browser has one test at a time. */
const [all, idle] = [[], []];

/** Else Firefox spends most of its time starting processes, and drawing frames in software. */
const THRIFT = {
  "fission.autostart": false,
  "dom.ipc.processCount": 1,
  "dom.ipc.keepProcessesAlive.web": 1,
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.newtab.preload": false,
  "layout.frame_rate": 20,
};

async function launch() {
  // The channel is for a stock Firefox, and not Playwright's own build.
  const [kind, channel] = name === "firefox" ? [firefox, "moz-firefox"] : [chromium];
  all.push(await kind.launch({ executablePath, channel, firefoxUserPrefs: THRIFT }));
  return all.at(-1);
}

const [PATIENCE, POLL_MS] = [30_000, 20];
/**
 * Firefox reports these as errors: an event stream that has ended, a refusal that the page has
 * shown, and the style that Playwright adds for a screenshot.
 */
const NO_FAULTS = /\/api\/events|^Refusal|style-src-elem/;
const SCREENS = [
  { width: 320, height: 640, scheme: "dark" },
  { width: 1120, height: 720, scheme: "light" },
];

/** The one clipboard is shared by every test that is running. */
function keepCopies() {
  if (!navigator.clipboard) return;
  navigator.clipboard.writeText = async (text) => void (window.copied = text);
}

/** Whatever is wider than its place, but for what is meant to scroll sideways. */
function overflowing() {
  const places = [...document.querySelectorAll("html, header, .page, .scroller, .above, .asked")];
  const wide = places.filter((it) => it.checkVisibility() && it.scrollWidth > it.clientWidth);
  return wide.map((it) => `${it.className || it.tagName} is ${it.scrollWidth} px wide`);
}

/** What must never happen in any test goes to `faults`. */
function watch(page, origin, faults) {
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", ({ message, stack }) => {
    if (name !== "firefox" || !NO_FAULTS.test(stack ?? message)) faults.push(stack ?? message);
  });
  page.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
  page.on("dialog", (dialog) => {
    if (dialog.type() !== "confirm") faults.push(`a dialog said ${dialog.message()}`);
    return dialog.accept();
  });
  page.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) faults.push(request.url());
  });
}

function stepsOn(page, faults) {
  const shown = (selector) => page.locator(selector).filter({ visible: true });
  return {
    open: (url) => page.goto(url).then(() => null),
    reload: () => page.reload().then(() => null),
    async openElsewhere(url) {
      const other = await page.context().newPage();
      await other.goto(url);
      await other.close();
      await page.bringToFront();
    },
    press: (key) => page.keyboard.press(key),
    type: (text) => page.keyboard.type(text),
    commit: (text) => page.keyboard.insertText(text),
    /** Only Chromium lets a driver be an input method. */
    async enterWhileComposing(text) {
      if (name === "firefox") {
        await page.keyboard.insertText(text);
        const key = { key: "Enter", isComposing: true, bubbles: true, cancelable: true };
        await page.evaluate((it) => {
          document.activeElement.dispatchEvent(new KeyboardEvent("keydown", it));
        }, key);
      } else {
        const devtools = await page.context().newCDPSession(page);
        const composition = { text, selectionStart: 0, selectionEnd: 0 };
        await devtools.send("Input.imeSetComposition", composition);
        await page.keyboard.press("Enter");
      }
    },
    evaluate: (expression) => page.evaluate(expression),
    // Not `waitForFunction`, whose `eval` the page's content security policy refuses.
    async until(expression) {
      const deadline = Date.now() + PATIENCE;
      while (!(await page.evaluate(expression))) {
        if (Date.now() > deadline) throw new Error(`never true: ${expression}`);
        await setTimeout(POLL_MS);
      }
    },
    click: (selector) => shown(selector).click(),
    /** The second click of a double click, on whatever has come under the pointer by now. */
    clickAgain: (selector) => shown(selector).dispatchEvent("click", { detail: 2 }),
    fill: (selector, text) => shown(selector).fill(text),
    select: (selector, label) => shown(selector).selectOption({ label }),
    upload: (path) => page.locator("[type=file]").setInputFiles(path),
    value: (selector) => shown(selector).inputValue(),
    see: (selector, hasText) => shown(selector).filter({ hasText }).first().waitFor(),
    lose: (selector) => shown(selector).first().waitFor({ state: "detached" }),
    /** Holds the screen to axe's rules, narrow and dark and then wide and light. */
    async audit(title) {
      const before = page.viewportSize();
      await page.evaluate(`${axe.source}; null`);
      for (const { scheme, ...size } of SCREENS) {
        await page.setViewportSize(size);
        await page.evaluate((it) => (document.documentElement.style.colorScheme = it), scheme);
        const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
        const breaches = violations.flatMap((it) => it.nodes.map(({ html }) => `${it.id}: ${html}`));
        const found = [...breaches, ...(await page.evaluate(overflowing))];
        faults.push(...found.map((fault) => `${title} at ${size.width} px: ${fault}`));
        const folder = process.env.DSH_SCREENSHOTS;
        const path = `${folder}/${title}-${name}-${size.width}.png`;
        // Hiding the caret would take a style, which the page refuses.
        if (folder) await page.screenshot({ path, caret: "initial" });
      }
      await page.setViewportSize(before);
    },
  };
}

async function serve(socket) {
  const faults = [];
  const browser = idle.pop() ?? (await launch());
  let [page, steps] = [];
  for await (const line of createInterface({ input: socket })) {
    const [step, ...args] = JSON.parse(line);
    const begin = async (link, options) => {
      page = await (await browser.newContext(JSON.parse(options))).newPage();
      await page.addInitScript(keepCopies);
      watch(page, new URL(link).origin, faults);
      steps = stepsOn(page, faults);
      return steps.open(link);
    };
    const value = await (steps ? steps[step] : begin)(...args).catch(async (error) => {
      faults.push(error.message, await page?.locator("body").innerText());
    });
    socket.write(`${JSON.stringify({ value, faults })}\n`);
  }
  await page?.context().close();
  idle.push(browser);
}

const server = createServer({ noDelay: true }, (socket) => {
  serve(socket).catch((error) => socket.end(JSON.stringify({ faults: [error.message] })));
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
process.stdin.resume().on("end", async () => {
  await Promise.allSettled(all.map((browser) => browser.close()));
  process.exit();
});
