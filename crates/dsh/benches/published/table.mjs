// Adds each of a list of published packages, confined and with no network, and prints how it fares.
// Usage: .ci/published LIST FOLDER [NAME...]

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

/**
 * @typedef {{ name: string, repo: string, path?: string, tools: string[], popular?: boolean }} Listed
 * @typedef {{ status: string, tools: string[], inert: string[], reason: string | null }} Report
 * @typedef {{ listed: Listed, report: Report, offered: number }} Row
 */

const MAX_NOTE = 160;
const INERT = /^all that it offers is inert in dsh|^it works through .* is inert in dsh/;

const [binary, list, folder, ...only] = process.argv.slice(2);
if (!folder) {
  console.error("usage: .ci/published LIST FOLDER [NAME...]");
  process.exit(2);
}

/**
 * @param {Listed} listed
 * @param {string} scratch
 * @param {string} profile
 * @returns {Report}
 */
function add({ repo, path = "" }, scratch, profile) {
  const source = resolve(folder, repo.replace("/", "+"), path);
  const none = { tools: [], inert: [] };
  if (!existsSync(source)) return { ...none, status: "absent", reason: `${source} does not exist` };
  // As an archive, since dsh would build a folder, and run its scripts for that.
  const archive = join(scratch, `${profile}.tgz`);
  const leftOut = ["--exclude=node_modules", "--exclude=.git"];
  execFileSync("tar", ["-czf", archive, ...leftOut, "-C", dirname(source), "--", basename(source)]);
  const args = ["plugin", "add", archive, "--sandbox", "--profile", profile, "--json"];
  // One home for all, so that DeepSeek Harness's packages are installed once.
  const env = { DSH_HOME: join(scratch, "home"), ...process.env };
  const cwd = join(scratch, "work");
  const run = spawnSync(resolve(binary), args, { cwd, env, encoding: "utf8" });
  const { status, stdout, stderr, error } = run;
  if (error) throw error;
  if (status === 0) return JSON.parse(stdout)[0];
  const reason = /^error: (?:cannot add \S+ )?(.*)/m.exec(stderr)?.[1] ?? stderr;
  return { ...none, status: "failed", reason: reason.replaceAll(archive, ".").replace(/\/\S*\/store\/\w+\//g, "") };
}

/**
 * dsh may change a name's case and its separators.
 * @param {string} name
 */
function plain(name) {
  return name.toLowerCase().replace(/^tool_(?=\d)|[-._]/g, "");
}

/** @param {Report} report */
function statusOf({ status, reason }) {
  return INERT.test(reason ?? "") ? "wholly inert" : status;
}

/** @param {Row} row */
function line({ listed, report, offered }) {
  const [note] = (report.reason ?? report.inert.join(", ")).replace(/^all that it.*?: /, "").split("\n");
  const short = note.length > MAX_NOTE ? `${note.slice(0, MAX_NOTE)}…` : note;
  const tools = listed.tools.length > 0 ? `${offered} of ${listed.tools.length}` : "";
  const cells = [listed.name + (listed.popular ? " ★" : ""), statusOf(report), tools, short];
  return `| ${cells.map((cell) => cell.replace(/[\p{Cc}|]+/gu, " ")).join(" | ")} |`;
}

/** @param {Row[]} rows */
function summary(rows) {
  /** @type {(among: Row[], test: (row: Row) => boolean) => string} */
  const count = (among, test) => `${among.filter(test).length} of ${among.length}`;
  const isWhole = (/** @type {Row} */ { listed, offered }) => offered === listed.tools.length;
  const withTools = rows.filter(({ listed }) => listed.tools.length > 0);
  return [
    `Node ${process.versions.node}.`,
    `With all their tools: ${count(withTools, isWhole)};`,
    `of the popular ones (★): ${count(withTools.filter(({ listed }) => listed.popular), isWhole)}.`,
    `Active: ${count(rows, ({ report }) => report.status === "active")}.`,
    `Loaded, but wholly inert: ${count(rows, ({ report }) => statusOf(report) === "wholly inert")}.`,
  ].join(" ");
}

/** @type {Listed[]} */
const all = JSON.parse(readFileSync(list, "utf8").replace(/^\uFEFF/, ""));
const scratch = mkdtempSync(join(tmpdir(), "dsh-published-"));
mkdirSync(join(scratch, "work"));
try {
  console.log("| Package | Status | Tools | What is inert, or the reason |\n|---|---|---|---|");
  /** @type {Row[]} */
  const rows = [];
  for (const [index, listed] of all.entries()) {
    if (only.length > 0 && !only.includes(listed.name)) continue;
    const report = add(listed, scratch, `p${index}`);
    const names = report.tools.map(plain);
    const row = { listed, report, offered: listed.tools.filter((it) => names.includes(plain(it))).length };
    rows.push(row);
    console.log(line(row));
  }
  console.log(`\n${summary(rows)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
