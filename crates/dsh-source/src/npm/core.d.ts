// The module that dsh supplies to JavaScript and TypeScript plugins.

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type TypeName = keyof Primitives | "array" | "object" | "json";

/** A JSON Schema in which `required` may be a boolean, and `json` is any value. */
export interface Schema {
  readonly type?: TypeName | readonly TypeName[];
  readonly description?: string;
  readonly required?: boolean | readonly string[];
  readonly enum?: readonly Json[];
  readonly items?: Schema;
  readonly properties?: Parameters;
  readonly oneOf?: readonly Schema[];
  readonly [keyword: string]: unknown;
}

export interface Parameters {
  readonly [name: string]: Schema;
}

interface Primitives {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
}

/** The values that a schema accepts. */
export type Infer<S> = S extends { const: infer Value }
  ? Value
  : S extends { enum: readonly (infer Value)[] }
    ? Value
    : S extends { oneOf: readonly (infer Form)[] } | { anyOf: readonly (infer Form)[] }
      ? Infer<Form>
      : S extends { type: infer Name }
        ? Named<Name extends readonly (infer Each)[] ? Each : Name, S>
        : Json;

type Named<Name, S> = Name extends keyof Primitives
  ? Primitives[Name]
  : Name extends "array"
    ? (S extends { items: infer Item } ? Infer<Item> : Json)[]
    : Name extends "object"
      ? S extends { properties: infer Fields }
        ? Args<Fields, S extends { required: readonly (infer Listed)[] } ? Listed : never>
        : { [key: string]: Json }
      : Json;

type Needed<P, Listed> = {
  [K in keyof P]: P[K] extends { required: true } ? K : K & Listed;
}[keyof P];
type Flat<T> = { [K in keyof T]: T[K] } & {};

/** The arguments that a map of parameters accepts. */
export type Args<P, Listed = never> = Flat<
  { -readonly [K in keyof P as K & Needed<P, Listed>]: Infer<P[K]> } & {
    -readonly [K in keyof P as Exclude<K, Needed<P, Listed>>]?: Infer<P[K]>;
  }
>;

/** A running call. */
export interface Execution {
  /** Fires on a cancellation or a time-out. The tool then has two seconds to settle. */
  readonly signal: AbortSignal;
  readonly callId: string;
  /** `total` is 0 when unknown. */
  progress(done: number, total?: number, message?: string): void;
  /** Adds an image or other file to the result. */
  attach(mediaType: string, bytes: Uint8Array | string): void;
  /**
   * Calls one of this plugin's tools, or a dependency's. Words beside an object are in its hidden
   * `_text`. A failure rejects with its `code`, and any `details`.
   */
  callTool(name: string, args?: object): Promise<Json>;
}

export interface Tool<P = Parameters, Value = unknown> {
  /** Up to 64 of a-z, 0-9 and _, starting with a letter. */
  name: string;
  /** A name for people, which MCP clients show. */
  title?: string;
  /** What the tool does, and when to call it. A model chooses by this. */
  description: string;
  parameters?: P;
  /** Returns JSON. What it throws becomes `TOOL_FAILED`. */
  execute(args: Args<P>, exec: Execution): Value | Promise<Value>;
  output?: {
    /** Enforced on the value. */
    schema?: Schema;
    /** What a model reads in place of the value. */
    render?(args: Args<P>, value: Value): { type: "text"; text: string }[] | string;
  };
  timeoutMs?: number;
  /** Without it, a call runs while no other call of this plugin does. */
  isConcurrencySafe?: boolean | ((args: Args<P>) => boolean);
  annotations?: {
    title?: string;
    readOnlyHint?: boolean;
    destructiveHint?: boolean;
    idempotentHint?: boolean;
    openWorldHint?: boolean;
  };
}

export function defineTool<const P extends Parameters = {}, Value = unknown>(
  tool: Tool<P, Value>,
): Tool<P, Value>;

/** Throw it to fail a call with `INVALID_ARGS`. */
export class ToolArgsError extends Error {
  constructor(violations: string[]);
}

export type Disposer = () => unknown;
export type Logger = Record<"error" | "warn" | "info" | "debug", (...args: unknown[]) => void>;

export type Plugin<Config = any> =
  | ((ctx: Context, config: Config) => unknown)
  | { name?: string; inject?: readonly string[]; apply(ctx: Context, config: Config): unknown };

/** What `apply` gets. Whatever is registered through it ends when the plugin unloads. */
export class Context {
  private constructor();
  readonly tools: { register(tool: Tool<any, any>): Disposer };
  readonly logger: Logger & ((name?: string) => Logger);
  /** The plugin's own folder, a folder for its state, and the one that dsh was started in. */
  readonly pluginDir: string;
  readonly dataDir: string;
  readonly workspace: string;
  /** Runs `setUp` now, and the disposer that it returns at unload, in reverse order. */
  effect(setUp: () => Disposer | Promise<Disposer> | void): Disposer;
  /** Applies a part of this plugin, which can be disposed on its own. */
  plugin<Config>(plugin: Plugin<Config>, config?: Config): { dispose: Disposer };
  /** Services and events reach the parts of this plugin only. */
  provide(name: string, value: unknown): Disposer;
  get(name: string): any;
  on(event: string, listener: (...args: any[]) => unknown): Disposer;
  once(event: string, listener: (...args: any[]) => unknown): Disposer;
  emit(event: string, ...args: unknown[]): void;
}
