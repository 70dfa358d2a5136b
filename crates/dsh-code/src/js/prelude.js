// All that a code-mode program has beyond the language itself.

/** More calls than this wait their turn here, inside the program's memory limit. */
const MAX_IN_FLIGHT = 64;

class ToolCallError extends Error {
  name = "ToolCallError";

  /**
   * @param {string} tool
   * @param {{ code: string, message: string, details?: unknown }} error
   */
  constructor(tool, { code, message, details }) {
    super(`${tool}: ${code}: ${message}`);
    this.tool = tool;
    this.code = code;
    if (details !== undefined) this.details = details;
  }
}

/** Every shorter integer is safe. */
const LONG_INTEGER = /(?<![\d.])\d{16}/;
/** @type {any} With a number's source text and `rawJSON`, which TypeScript does not declare yet. */
const { parse: parseRounding, rawJSON } = JSON;

/**
 * `JSON.parse`, but an integer that a number would change is a BigInt.
 * @param {string} text
 * @param {(key: string, value: unknown, context: object) => unknown} [revive]
 */
function parseExactly(text, revive) {
  /** @type {(this: unknown, key: string, value: unknown, context: { source?: string }) => unknown} */
  const reviveExactly = function (key, value, context) {
    const isLarge = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
    const digits = isLarge && /^(-?\d+)(?:\.0+)?$/.exec(context.source ?? "")?.[1];
    if (digits && !fitsNumber(digits)) value = BigInt(digits);
    return typeof revive === "function" ? revive.call(this, key, value, context) : value;
  };
  return parseRounding(text, reviveExactly);
}

/**
 * A number may print as these digits without being this integer, and the other way round.
 * @param {string} digits
 */
function fitsNumber(digits) {
  return `${Number(digits)}` === digits && BigInt(Number(digits)) === BigInt(digits);
}

/** So that a large integer also survives the JSON that a program reads and writes itself. */
function makeJsonExact() {
  JSON.parse = (text, revive) => (LONG_INTEGER.test(text) ? parseExactly : parseRounding)(text, revive);
  Reflect.set(BigInt.prototype, "toJSON", /** @this {bigint} */ function () {
    return rawJSON(`${this}`);
  });
}

/**
 * @param {unknown} value
 * @param {(key: string, lost: unknown) => unknown} inPlaceOf Gets what JSON would turn into null.
 * @returns {string}
 */
function toJson(value, inPlaceOf) {
  /** @type {(this: any, key: string, item: unknown) => unknown} */
  const replace = function (key, item) {
    if (typeof item === "string") return item.toWellFormed();
    if (typeof item === "number") return Number.isFinite(item) ? item : inPlaceOf(key, item);
    if (item === null && this[key] instanceof Date) return inPlaceOf(key, this[key]);
    if (item instanceof Number && !Number.isFinite(+item)) return inPlaceOf(key, item);
    if (item instanceof Error) return { ...item, name: item.name, message: item.message };
    if (item instanceof Set) return [...item];
    if (item instanceof Map) return Object.fromEntries(item);
    return item;
  };
  return JSON.stringify(value, replace) ?? "null";
}

/**
 * @param {string} key
 * @param {unknown} lost
 */
function describeLoss(key, lost) {
  return `${key === "" ? "it" : `\`${key}\``} is ${lost}`;
}

/** @param {unknown} value */
function encodeResult(value) {
  return toJson(value, (key, lost) => {
    throw new TypeError(`the result is not JSON: ${describeLoss(key, lost)}`);
  });
}

/**
 * @param {string} tool
 * @param {unknown} args
 */
function encodeArguments(tool, args) {
  return toJson(args, (key, lost) => {
    const message = `the arguments are not JSON: ${describeLoss(key, lost)}`;
    throw new ToolCallError(tool, { code: "INVALID_ARGS", message });
  });
}

/** @param {unknown} value */
function toText(value) {
  const isData = typeof value === "object" && !(value instanceof Error);
  try {
    return (isData ? toJson(value, (_, lost) => `${lost}`) : String(value)).toWellFormed();
  } catch {
    return "[a value that cannot be shown]";
  }
}

/**
 * Sets up the globals, and gives what `engine.rs` drives the program with.
 * @param {string[]} names
 * @param {(request: number, name: string, args: string) => void} send
 * @param {(text: string) => void} log
 * @param {(line: number, column: number) => number | undefined} sourceLine
 */
// oxlint-disable-next-line no-unused-vars -- engine.rs calls it
function prepare(names, send, log, sourceLine) {
  /** @type {Map<number, { name: string, args: string, settle: (outcome: any) => void }>} */
  const requests = new Map();
  let [made, sent, delivered] = [0, 0, 0];

  function sendWhatFits() {
    while (sent < made && sent - delivered < MAX_IN_FLIGHT) {
      const request = requests.get(++sent);
      if (request) send(sent, request.name, request.args);
    }
  }

  /** @param {string} name */
  const method = (name) => async (args = {}) => {
    const { ok, value, text, error, attachments } = await new Promise((settle) => {
      const request = { name, args: encodeArguments(name, args), settle };
      requests.set(++made, request);
      sendWhatFits();
    });
    if (!ok) throw new ToolCallError(name, error);
    if (text !== undefined && Object(value) === value && !("_text" in value)) {
      Object.defineProperty(value, "_text", { value: text });
    }
    if (attachments.length === 0) return value;
    // Only an object can carry them, and its JSON stays the tool's own.
    const carrier = Object(value) === value ? value : { value };
    return Object.defineProperty(carrier, "attachments", {
      value: carrier.attachments ?? attachments,
    });
  };

  /** @param {unknown} thrown */
  function placeOf(thrown) {
    const frame = thrown instanceof Error && /program\.ts:(\d+):(\d+)/.exec(thrown.stack ?? "");
    const line = frame && sourceLine(Number(frame[1]), Number(frame[2]));
    return line ? ` (line ${line})` : "";
  }

  const known = Object.fromEntries(names.map((name) => [name, method(name)]));
  // A name that isn't there fails as a call does, with the nearest one.
  const tools = new Proxy(known, {
    get: (target, name) =>
      Reflect.get(target, name) ??
      (typeof name === "string" && !/^(then|toJSON)$/.test(name) ? method(name) : undefined),
  });
  const print = (/** @type {unknown[]} */ ...values) => log(values.map(toText).join(" "));
  const console = { log: print, info: print, warn: print, error: print, debug: print };
  Object.assign(globalThis, { tools, console, ToolCallError });
  makeJsonExact();

  return {
    start: async () => encodeResult(await Reflect.get(globalThis, "program")()),
    isWaiting: () => requests.size > 0,
    /** @type {(id: number, outcome: string, hasLongInteger: boolean) => void} */
    deliver(id, outcome, hasLongInteger) {
      requests.get(id)?.settle(hasLongInteger ? parseExactly(outcome) : parseRounding(outcome));
      requests.delete(id);
      delivered++;
      sendWhatFits();
    },
    // With no memory left for an error, QuickJS throws null.
    describe: (/** @type {unknown} */ thrown) =>
      thrown === null ? "InternalError: out of memory" : toText(thrown) + placeOf(thrown),
  };
}
