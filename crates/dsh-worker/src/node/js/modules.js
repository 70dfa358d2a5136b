// Takes part in Node's module loading: supplies dsh's modules, compiles TypeScript, and has the
// plugin's own files read through `sources.js`.
"use strict";

const fs = require("node:fs");
const { dirname, join, resolve: resolvePath } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const boot = require("./boot.js");
const { isOwn, readText } = require("./sources.js");
const { fallbacks, supplied } = require("./supplied.js");
const wire = require("./wire.js");

/**
 * @typedef {(name: string, context: any) => any} Step
 * @typedef {(name: string, context: any, next: Step) => any} Hook
 */

/** @type {any} Its hooks for CommonJS have no declarations. */
const Module = require("node:module");

const SCHEME = "dsh:";
const TYPESCRIPT = /\.m?ts$/;
const ownUrl = pathToFileURL(boot.filename).href;
const everySupplied = new Map([...supplied, ...fallbacks]);
const HARNESS = /^@deepseek-ai\/[^/]+/;

let pluginDir = "";
/** @type {import("./rows.js").Package | null} */
let ownPackage = null;
/** The npm project that holds DeepSeek Harness's packages, if the plugin runs on those. */
let shared = "";
/** The file on whose behalf this script is importing. */
let importingFor = "";

/**
 * A file's text, ready to run.
 * @param {string} path
 */
function read(path) {
  const text = readText(path);
  return TYPESCRIPT.test(path) ? require("./typescript.js").compile(path, text, pluginDir) : text;
}

/**
 * Has the host watch for something that could not be imported.
 * @param {string} specifier
 * @param {string} importer
 */
function noteMissing(specifier, importer) {
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  const path = /^[./]/.test(specifier)
    ? resolvePath(dirname(importer), specifier)
    : join(pluginDir, "node_modules", name, "package.json");
  if (isOwn(importer) && !fs.existsSync(path)) wire.send({ imported: { path } });
}

/**
 * TypeScript imports `./x.ts` as `./x.js` or `./x`.
 * @param {string} specifier
 * @param {string} importer
 */
function typeScriptTarget(specifier, importer) {
  if (!TYPESCRIPT.test(importer) || !specifier.startsWith(".")) return undefined;
  const path = resolvePath(dirname(importer), specifier);
  const candidates = [path.replace(/\.(m?)js$/, ".$1ts"), `${path}.ts`, join(path, "index.ts")];
  return candidates.find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}

/**
 * DeepSeek Harness's own packages get nothing in place of each other.
 * @param {string} specifier
 * @param {string} importer
 */
function isSupplied(specifier, importer) {
  return supplied.has(specifier) && !(shared && importer.startsWith(shared));
}

/**
 * In DeepSeek Harness a package is installed, so any of its files can import it by name.
 * @param {string} specifier
 */
function isOwnName(specifier) {
  return Boolean(ownPackage) && `${specifier}/`.startsWith(`${ownPackage?.name}/`);
}

/**
 * The `package.json` to look for a package from, where that is not the importer's.
 * @param {string} specifier
 */
function originOf(specifier) {
  if (isOwnName(specifier)) return join(pluginDir, "package.json");
  const name = shared && HARNESS.exec(specifier)?.[0];
  // One copy of each, whatever the plugin has beside it, or their classes would not match.
  return name && fs.existsSync(join(shared, "node_modules", name)) && join(shared, "package.json");
}

/**
 * Node lets a package import itself by name only through `exports`.
 * @param {string} specifier
 */
function ownTarget(specifier) {
  if (!isOwnName(specifier) || ownPackage?.hasExports) return undefined;
  const path = join(pluginDir, specifier.slice(ownPackage?.name.length) || "/");
  return Module.createRequire(path).resolve(path);
}

/** @type {Hook} */
function resolve(specifier, context, next) {
  const ours = { url: SCHEME + specifier, shortCircuit: true };
  if (context.parentURL === ownUrl) context = { ...context, parentURL: importingFor };
  const importer = context.parentURL?.startsWith("file:") ? fileURLToPath(context.parentURL) : "";
  if (isSupplied(specifier, importer)) return ours;
  if (Module.isBuiltin(specifier)) return next(specifier, context);
  const target = typeScriptTarget(specifier, importer) ?? ownTarget(specifier);
  const origin = originOf(specifier);
  if (origin) context = { ...context, parentURL: pathToFileURL(origin).href };
  // `require` takes no URL.
  const isImport = ![...(context.conditions ?? [])].includes("require");
  try {
    return next(target && isImport ? pathToFileURL(target).href : (target ?? specifier), context);
  } catch (error) {
    if (fallbacks.has(specifier)) return ours;
    noteMissing(specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier, importer);
    throw error;
  }
}

/**
 * An ES module that exports what a supplied one has.
 * @param {string} name
 */
function facade(name) {
  const names = Object.keys(everySupplied.get(name) ?? {}).filter((it) => it !== "default").join(", ");
  const found = `process[Symbol.for("dsh.modules")].get(${JSON.stringify(name)})`;
  return `const all = ${found}; export default all.default ?? all; export const { ${names} } = all;`;
}

/**
 * The modules that Node could not load by itself, and those that it would read more slowly.
 * @param {string} url
 * @param {{ format?: string }} context
 */
function loadSpecial(url, { format }) {
  const result = { format: "module", responseURL: url, shortCircuit: true };
  if (url.startsWith(SCHEME)) return { ...result, source: facade(url.slice(SCHEME.length)) };
  const path = url.startsWith("file:") ? fileURLToPath(url) : "";
  const isModule = TYPESCRIPT.test(path) || (path && format === "module");
  return isModule ? { ...result, source: read(path) } : undefined;
}

/**
 * @param {string} url
 * @param {{ format?: string }} loaded
 */
function withOwnSource(url, loaded) {
  const path = url.startsWith("file:") && fileURLToPath(url);
  if (!path || !isOwn(path)) return loaded;
  // A wrong encoding would otherwise show as a missing export.
  if (loaded.format === "commonjs") readText(path);
  const isText = ["module", "json"].includes(loaded.format ?? "");
  return isText ? { ...loaded, source: read(path) } : loaded;
}

/** @type {Hook} */
function load(url, context, next) {
  return loadSpecial(url, context) ?? withOwnSource(url, next(url, context));
}

/**
 * Before 22.15, Node's only public hooks run on a second thread, which doubles the start-up time.
 * Those releases no longer change, so their default steps are wrapped in place.
 */
function hookOldLoader() {
  const internal = (/** @type {string} */ step) => require(`internal/modules/esm/${step}`);
  const [resolver, loader] = [internal("resolve"), internal("load")];
  const [{ defaultResolve }, { defaultLoad, defaultLoadSync }] = [resolver, loader];
  /** @type {Step} */
  resolver.defaultResolve = (specifier, context) => resolve(specifier, context, defaultResolve);
  /** @type {Step} */
  loader.defaultLoadSync = (url, context) => load(url, context, defaultLoadSync);
  /** @type {Step} */
  loader.defaultLoad = async (url, context) =>
    loadSpecial(url, context) ?? withOwnSource(url, await defaultLoad(url, context));
}

function hookCommonJs() {
  const [{ _load: next, _resolveFilename: find }, { _compile: compile }] = [Module, Module.prototype];
  /** @type {(specifier: string, parent: any, ...rest: unknown[]) => string} */
  Module._resolveFilename = (specifier, parent, ...rest) => {
    if (Module.isBuiltin(specifier)) return specifier;
    const filename = originOf(specifier);
    if (filename) {
      const paths = Module._nodeModulePaths(dirname(filename));
      parent = Object.assign(new Module(filename), { filename, paths });
    }
    return ownTarget(specifier) ?? find.call(Module, specifier, parent, ...rest);
  };
  /** @type {(specifier: string, parent: any, ...rest: unknown[]) => unknown} */
  Module._load = (specifier, parent, ...rest) => {
    try {
      if (isSupplied(specifier, parent?.filename ?? "")) return supplied.get(specifier);
      return next(specifier, parent, ...rest);
    } catch (error) {
      if (fallbacks.has(specifier)) return fallbacks.get(specifier);
      const isMissing = Object(error).code === "MODULE_NOT_FOUND";
      if (isMissing && parent?.filename) noteMissing(specifier, parent.filename);
      throw error;
    }
  };
  /** @type {(this: unknown, text: string, path: string, ...rest: unknown[]) => unknown} */
  Module.prototype._compile = function (text, path, ...rest) {
    const isFile = isOwn(path) && fs.existsSync(path);
    return compile.call(this, isFile ? read(path) : text, path, ...rest);
  };
  const parseJson = Module._extensions[".json"];
  /** @type {(module: { exports: unknown }, path: string) => void} */
  Module._extensions[".json"] = (module, path) => {
    if (isOwn(path)) read(path);
    parseJson(module, path);
  };
}

/**
 * @param {string} dir
 * @param {typeof ownPackage} own
 */
function installHooks(dir, own) {
  [pluginDir, ownPackage] = [dir, own];
  Object.assign(process, { [Symbol.for("dsh.modules")]: everySupplied });
  // The plugin's own child processes and threads are plain Node.
  process.execArgv = [];
  // A module that is also a program compares its own path with this one, which must exist.
  process.argv = [process.execPath, dir];
  hookCommonJs();
  if (Module.registerHooks) Module.registerHooks({ resolve, load });
  else hookOldLoader();
}

/**
 * Requiring such a file spares Node the search for its exports, which is slow.
 * @param {string} path
 */
function isPlainlyCommonJs(path) {
  const text = fs.existsSync(path) ? read(path) : "";
  return /\bexports\b/.test(text) && !/\bexport\b/.test(text);
}

/**
 * @param {string} file
 * @param {string} specifier Resolved as if `file` had imported it.
 */
function importFrom(file, specifier) {
  const path = specifier.startsWith("file:") ? fileURLToPath(specifier) : ownTarget(specifier);
  if (path && /\.c?js$/.test(path) && isPlainlyCommonJs(path)) {
    return { default: Module.createRequire(file)(path) };
  }
  importingFor = pathToFileURL(file).href;
  return boot.importModule(path ? pathToFileURL(path).href : specifier);
}

/** @param {string} folder */
function share(folder) {
  shared = folder;
}

/**
 * @param {string} name One of DeepSeek Harness's packages.
 * @returns {any}
 */
function importShared(name) {
  return importFrom(join(shared, "package.json"), name);
}

module.exports = { importFrom, importShared, installHooks, share };
