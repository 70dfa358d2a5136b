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

/** Who has made a call. */
export interface Caller {
  frontEnd: "tool" | "code" | "run" | "chat" | "web" | "mcp" | "plugin";
  client: string | null;
  session: string | null;
  /** The tool that has made it, if one has. */
  parent?: string;
}

/** What the code of a tool, a hook or a command can ask of dsh. A failure rejects with its `code`. */
export interface Invocation {
  /** Fires on a cancellation or a time-out. The code then has two seconds to settle. */
  readonly signal: AbortSignal;
  readonly agent: Agent;
  /**
   * Calls one of this plugin's tools, or a dependency's. Words beside an object are in its hidden
   * `_text`. A failure has any `details` too.
   */
  callTool(name: string, args?: object): Promise<Json>;
  /**
   * Asks the person for a string, a number, a boolean, one of an `enum`, or an object of those.
   * `DENIED` if they decline, or there is nobody to ask.
   */
  ask<const S extends Schema = { type: "string" }>(message: string, schema?: S): Promise<Infer<S>>;
  info(): Promise<Caller>;
}

/** A running call. */
export interface Execution extends Invocation {
  readonly callId: string;
  /** `total` is 0 when unknown. */
  progress(done: number, total?: number, message?: string): void;
  /** Adds an image or other file to the result. */
  attach(mediaType: string, bytes: Uint8Array | string): void;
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
    render?(args: Args<P>, value: Value): Text | string;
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

type Eventually<T> = T | Promise<T>;
export type Text = { type: "text"; text: string }[];

export interface Message {
  role: "system" | "user" | "assistant";
  content: Text | string;
}

export interface Session {
  readonly id: string;
  readonly header: { readonly id: string; readonly cwd: string };
}

/** One object for each session, and one for all that happens outside any. */
export interface Agent {
  readonly id: string;
  readonly session: Session;
  /** Puts this before the model at the session's next step. */
  inject(message: Message | string): void;
}

/** A call as a hook sees it. All the hooks of one call get the same object. */
export interface WatchedCall extends Invocation {
  readonly name: string;
  /** The one that has the tool. */
  readonly plugin: string;
  readonly arguments: { readonly [name: string]: Json | undefined };
  readonly caller: Caller;
}

export type CallResult = { content: Text } & (
  | { isError: false; value: Json }
  | { isError: true; error: { message: string; info: { code: string } } }
);

export interface HookOptions {
  /** Globs, such as `file_*`, for a hook on calls. Any other call costs nothing. */
  tools?: readonly string[];
  timeoutMs?: number;
}

export type BeforeCall =
  | { kind: "allow" }
  | { kind: "deny"; reason: string }
  | { kind: "ask"; reason?: string };
/** `value` replaces the result for everyone, and `content` only what a model reads. */
export type AfterCall = { additionalContexts?: Message[] } & (
  | { kind: "accept"; content?: Text | string; value?: never }
  | { kind: "accept"; value: Json; content?: never }
  | { kind: "block"; feedback: Text | string }
);
/** Messages can be added, and none changed or taken away. */
export type BeforeStep = { kind: "enter"; messages: Message[] };

export type Failure = { code: string; message: string };
export type Outcome = { ok: true; value: Json; text?: string } | { ok: false; error: Failure };
type CallEvent = {
  /** The same in each event of one call. */
  id: number;
  tool: string;
  plugin: string;
  arguments: { [name: string]: Json };
  caller: Caller;
};
/** A call that was refused early lacks these two. */
type Ended<Call> = Omit<Call, "plugin" | "arguments"> & {
  plugin: string | null;
  arguments: CallEvent["arguments"] | null;
};
type SessionEvent = { session: string; lost: number };
type Hook<Args, Answer = unknown> = (args: Args, exec: Invocation) => Eventually<Answer | null | void>;

/** The host's events. Those with a dot are as `dsh.h` specifies them. */
export interface Events {
  "tools/pre-execute"(call: WatchedCall, next: () => Promise<BeforeCall>): Eventually<BeforeCall>;
  "tools/post-execute"(
    call: WatchedCall,
    result: CallResult,
    next: () => Promise<AfterCall>,
  ): Eventually<AfterCall>;
  "tools/result"(call: Ended<WatchedCall>, result: CallResult): unknown;
  "agent/pre-step"(
    step: { agent: Agent; messages: Message[]; turn: number; step: number; signal: AbortSignal },
    next: () => Promise<BeforeStep>,
  ): Eventually<BeforeStep>;
  "agent/created"(event: { agent: Agent }): unknown;
  "agent/session-start"(event: { agent: Agent; source: "startup" }): unknown;
  "agent/turn-stopping"(event: { agent: Agent; turn: number; signal: AbortSignal }): unknown;
  "session/created"(session: Session): unknown;
  "session/event"(session: Session, event: { type: string; seq: number; time: number; data: any }): unknown;
  "tool.before": Hook<CallEvent, { deny: string } | { ask: string }>;
  "tool.after": Hook<CallEvent & { outcome: Outcome }, { value: Json } | { text: string } | { block: string }>;
  "step.before": Hook<{ session: string; step: number; prompt: string }, { context: string }>;
  "tool.result": Hook<Ended<CallEvent> & { outcome: Outcome; ms: number; lost: number }>;
  "session.start": Hook<SessionEvent & { frontEnd: Caller["frontEnd"] }>;
  "session.record": Hook<SessionEvent & { record: { [key: string]: Json } }>;
  "turn.end": Hook<SessionEvent & { ending: "answered" | "cancelled" | "failed"; text: string }>;
}

type ListenerFor<Event> = Event extends keyof Events ? Events[Event] : (...args: any[]) => unknown;

export interface Tools {
  register(tool: Tool<any, any>): Disposer;
  /** A reason denies the call. So does a guard that throws or hangs. */
  guard(check: (call: WatchedCall) => Eventually<string | null | void>, options?: HookOptions): Disposer;
  /** Denies the calls to a tool that is in `deny`, or is not in `allow`. */
  restrict(names: { allow?: readonly string[]; deny?: readonly string[] }): Disposer;
}

export interface PromptText {
  name: string;
  order?: number;
  /** It may hold `{{cwd}}`, and this plugin's variables. */
  text: string | ((assembly: { agent: Agent; signal: AbortSignal }) => Eventually<string>);
}

export interface SystemPrompt {
  /** A part of the system message. A session keeps the text that it began with. */
  section(section: PromptText & { timeoutMs?: number }): Disposer;
  /** Read before each step, and sent to the model when it has changed. */
  context(context: PromptText): Disposer;
  variable(name: string, value: (assembly: { agent: Agent }) => string | undefined): Disposer;
}

export interface SkillSummary {
  name: string;
  /** What it is for. A model chooses by this. */
  description: string;
  whenToUse?: string;
  /** Where the files that its text names are. */
  resourceBase?: { kind: "directory"; path: string } | { kind: "url"; url: string };
  /** A skill that only a person may invoke becomes a command. */
  invocation?: { modelInvocable: boolean; userInvocable: boolean };
  timeoutMs?: number;
}

export interface Skill extends SkillSummary {
  /** Markdown. */
  content: string | ((lookup: { signal: AbortSignal }) => Eventually<string>);
}

export interface SkillProvider<Found extends SkillSummary = SkillSummary> {
  name: string;
  list(lookup: { cwd: string; signal: AbortSignal }): Eventually<readonly Found[]>;
  get(found: Found, lookup: { cwd: string; signal: AbortSignal }): Eventually<{ content: string } | undefined>;
}

export interface Skills {
  register(skill: Skill): Disposer;
  /** `list` runs at the load, and after each `invalidate`. */
  registerProvider<Found extends SkillSummary>(
    create: (control: { signal: AbortSignal; invalidate(): void }) => SkillProvider<Found>,
  ): Disposer;
}

export interface Command {
  /** Without its slash. */
  name: string;
  description: string;
  input?: { hint: string };
  timeoutMs?: number;
  /** `input` is what follows the name. Text is shown, and a `prompt` is sent to the model. */
  handler(
    invocation: Invocation & { readonly input: string; readonly rawInput: string },
  ): Eventually<string | { prompt: string } | { kind?: "success" | "error"; text?: string } | void>;
}

export type Resource = ({ uri: string } | { uriTemplate: string }) & {
  name: string;
  title?: string;
  description?: string;
  mimeType?: string;
  timeoutMs?: number;
  read(uri: string, exec: Invocation): Eventually<string | Uint8Array>;
};

export interface ModelRequest {
  messages: Message[];
  system?: string;
  maxTokens?: number;
  signal?: AbortSignal;
}

export type Chunk =
  | { type: "block-start"; index: number; blockType: "text" }
  | { type: "text-delta"; index: number; text: string }
  | { type: "block-end"; index: number; block: Text[number] }
  | { type: "usage"; usage: { inputTokens: number; outputTokens: number } }
  | { type: "finish"; reason: { kind: "stop" } | { kind: "error" | "aborted"; failure: Failure } };

/** The profile's model. A confined plugin needs the permission `model`. */
export interface Llm {
  complete(request: ModelRequest): Promise<{ text: string; usage: { input: number; output: number } | null }>;
  /** The whole text comes in one chunk, and a failure as the last. */
  stream(request: ModelRequest): AsyncIterable<Chunk>;
}

/** `get` and `list` have the sessions that this process has met. */
export interface Sessions {
  get(id: string): Session | undefined;
  list(): Session[];
  /** Its records, oldest first. A confined plugin needs the permission `sessions`. */
  read(id: string): Promise<{ [key: string]: Json }[]>;
}

export interface Question {
  id: string;
  question: string;
  header?: string;
  detail?: string;
  options?: { label: string; description?: string }[];
  multiSelect?: boolean;
}

export interface UserQuestions {
  ask(request: { questions: Question[]; signal?: AbortSignal }): Promise<{
    answers: { id: string; selected: string[]; custom?: string }[];
  }>;
}

export type Disposer = () => unknown;
export type Logger = Record<"error" | "warn" | "info" | "debug", (...args: unknown[]) => void>;

export type Plugin<Config = any> =
  | ((ctx: Context, config: Config) => unknown)
  | { name?: string; inject?: readonly string[]; apply(ctx: Context, config: Config): unknown };

/** What `apply` gets. Whatever is registered through it ends when the plugin unloads. */
export class Context {
  private constructor();
  readonly tools: Tools;
  readonly systemPrompt: SystemPrompt;
  readonly skills: Skills;
  readonly commands: { register(command: Command): Disposer };
  readonly resources: { register(resource: Resource): Disposer };
  readonly llm: Llm;
  readonly sessions: Sessions;
  readonly agents: { get(id: string): Agent | undefined; list(): Agent[] };
  readonly userQuestions: UserQuestions;
  readonly logger: Logger & ((name?: string) => Logger);
  /** The plugin's own folder, a folder for its state, and the one that dsh was started in. */
  readonly pluginDir: string;
  readonly dataDir: string;
  readonly workspace: string;
  /** The folder of its `main`, as a `file:` URL. */
  readonly baseUrl: string;
  /** This context with more members. */
  extend<Own extends object>(own: Own): this & Own;
  /** Runs `setUp` now, and the disposer that it returns at unload, in reverse order. */
  effect(setUp: () => Disposer | Promise<Disposer> | void): Disposer;
  /** Applies a part of this plugin, which can be disposed on its own. */
  plugin<Config>(plugin: Plugin<Config>, config?: Config): { dispose: Disposer };
  /** A plugin's own services and events reach its parts only. */
  provide(name: string, value: unknown): Disposer;
  get(name: string): any;
  on<Event extends string>(event: Event, listener: ListenerFor<Event>, options?: HookOptions): Disposer;
  once<Event extends string>(event: Event, listener: ListenerFor<Event>, options?: HookOptions): Disposer;
  emit(event: string, ...args: unknown[]): void;
}
