import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const plugin = fileURLToPath(new URL("..", import.meta.url));
const home = mkdtempSync(join(tmpdir(), "dsh-test-"));
after(() => rmSync(home, { recursive: true }));

/** A call's outcome, through the real host: the one that DSH_BIN names, or the one on PATH. */
function call(tool, args) {
  const { error, stdout, stderr } = spawnSync(
    process.env.DSH_BIN || "dsh",
    // A setting goes after the plugin, as "--set", "KEY=VALUE".
    ["--json", "--plugin", plugin, "tool", "call", tool, JSON.stringify(args)],
    { encoding: "utf8", env: { ...process.env, DSH_HOME: home, DSH_PROFILE: "" } },
  );
  assert.ok(stdout, error ?? stderr);
  return JSON.parse(stdout);
}

test("it greets by name", () => {
  assert.deepEqual(call("greet", { name: "Ada" }).value, { greeting: "Hello, Ada!" });
});

test("the name is required", () => {
  assert.equal(call("greet", {}).error.code, "INVALID_ARGS");
});
