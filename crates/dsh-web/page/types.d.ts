// What the server sends. docs/web-routes.md lists the routes.

type Trouble = {
  message: string;
  hint?: string | null;
  code?: string | null;
  details?: { guard?: string };
  problems?: Problem[];
};

type Mode = "native" | "code" | "both" | "search";
type Schema = { [keyword: string]: any };

type Status = {
  version: string;
  profile: string;
  profiles: string[];
  /** The plugins of `--plugin`. */
  extra: { name: string; source: string; inProfile: boolean }[];
  workspace: string;
  profileProblem: Trouble | null;
  model: string | null;
  modelChoice: ModelChoice | null;
  modelProblem: Trouble | null;
  mode: Mode;
};

type ModelChoice = { baseUrl: string; name: string | null };

type ModelSetup = {
  providers: { provider: string; baseUrl: string; name: string | null }[];
  baseUrl: string | null;
  name: string | null;
  api: string | null;
  /** The origins that have one. */
  savedKeys: string[];
  keyVariable: string | null;
  isOverridden: boolean;
};

type Check = Trouble & { check: string; ok: boolean };

type Tool = {
  name: string;
  description: string;
  parameters: Schema;
  plugin: string;
  policy: "allow" | "ask" | "deny";
  rule?: string;
  annotations?: { readOnlyHint?: boolean; destructiveHint?: boolean };
};

type Command = { name: string; description: string; hint?: string | null; plugin?: string };

type CommandReport = {
  name: string;
  line: string;
  state: "running" | "done" | "sent" | "failed" | "stopped";
  text: string | null;
  error: Trouble | null;
};

/** A card, which belongs to a session or to the call of a tool's form. */
type Asked = { id: number; plugin: string; session?: string; tag?: string };
type Question = Asked & { message: string; schema: Schema; isSingle: boolean };

type Approval = Asked & {
  tool: string;
  /** JSON, ready to show. */
  arguments: string;
  edits: Edit[];
  /** Why guards ask. With any, it can be allowed only once. */
  reasons: string[];
};

/** Two arguments, as the lines of a diff. */
type Edit = { paths: [string, string]; lines: string[] };

/** A tool that is allowed for a conversation. */
type Standing = { session: string; tool: string; plugin: string };

type Rights = {
  read?: string[];
  write?: string[];
  network?: boolean | string[];
  exec?: boolean;
  hooks?: boolean;
  model?: boolean;
  sessions?: boolean;
  env?: string[];
};

type Attachment = { path: string; mediaType: string; size: number };
type Problem = { path: string; message: string; keyword?: string; expected?: string };
type Progress = { done: number; total: number | null; message: string | null };

type Outcome = {
  ok: boolean;
  value?: unknown;
  /** What a model gets in place of the value. */
  text?: string;
  /** The value was too large to store. */
  cut?: boolean;
  error?: Trouble & { code: string };
  attachments?: Attachment[];
  ms?: number;
  problems?: Problem[];
};

type Runtime = "native" | "node" | "python" | "mcp";

type PluginRow = {
  name: string;
  version: string | null;
  description: string | null;
  source: string;
  origin: { from: string; pin: string } | null;
  kind: Runtime | null;
  asleep?: boolean;
  code?: string | null;
  status: "active" | "disabled" | "pending" | "failed";
  reason: string | null;
  tools: string[];
  confined: boolean;
  unenforced: string[];
  inert: string[];
  permissions: Rights | null;
};

type PluginInfo = PluginRow & {
  hint?: string | null;
  main?: string | null;
  dataDir?: string;
  dependencies?: Record<string, string>;
  profile: string;
  hooks: { event: string; tools?: string[] }[];
  prompts: { name: string }[];
  skills: { name: string; description: string }[];
  commands: Command[];
  resources: { name: string; uri?: string; uriTemplate?: string }[];
  /** What it asks for and does not have. */
  withheld?: Rights | null;
  variables?: string[];
  /** The settings, with a mask for each secret. */
  editable?: Record<string, unknown>;
  settings?: Schema;
};

type LogItem = {
  id: number;
  at: number;
  profile: string;
  plugin: string | null;
  kind:
    | "log" | "listed" | "loaded" | "reloaded" | "restarted" | "stopped" | "unloaded"
    | "crashed" | "notLoaded"
    | "warning";
  level: string;
  text: string;
};

type Job = {
  id: number;
  profile: string;
  kind: "add" | "import" | "update" | "eval";
  subject: string;
  state: "running" | "review" | "done" | "failed" | "cancelled";
  review: Proposal[] | null;
  round: number;
  progress: string;
  lines: string[];
  warnings: Trouble[];
  errors: Trouble[];
  /** What its command prints with `--json`. */
  result: any;
};

type Proposal = {
  name: string;
  version: string | null;
  description: string;
  kind: Runtime | null;
  from: string | null;
  pin: string | null;
  permissions: Rights | null;
  withheld: Rights | null;
  env: string[];
  build: string | null;
  mcp:
    | (Partial<Record<"command" | "cwd" | "url", string>> &
        Partial<Record<"env" | "headers", object>> & { args?: string[] })
    | null;
  settings: Schema | null;
  problems: Problem[];
  replaces: string | null;
  kept: Rights;
  keptSettings: string[];
  hasLoaded: boolean;
};

type Sources = {
  bundled: { name: string; description: string; source: string }[];
  clients: { client: string; file: string }[];
};

type Imported = {
  servers: (Pick<PluginInfo, "name" | "reason" | "hint" | "tools"> & {
    plugin: string | null;
    status: string;
  })[];
  entry: string | null;
};

type Score = {
  name: string;
  ok: boolean;
  hits: number;
  tries: number;
  expected: string | null;
  modelWritten: boolean;
  got: {
    tool: string | null;
    arguments: unknown;
    said: string | null;
    why: string | null;
    count: number;
  }[];
};

type Comparison = { before: number; after: number; tries: number; withinChance: boolean };
type Suggestion = Record<"tool" | "before" | "after", string> &
  Record<"cases" | "paraphrases", Comparison>;

type Evaluation = {
  passed: number;
  failed: number;
  cases: Score[];
  suggestions: Suggestion[];
  usage: { requests: number };
};

type LoggedCall = {
  at: number;
  caller: string;
  tool: string;
  plugin: string | null;
  outcome: string;
  ms: number;
  arguments?: unknown;
} & Partial<Record<"token" | "client" | "session" | "parent" | "approvedBy", string>>;

type Tally = { calls: number; errors: number; median: number | null; p95: number | null };
type ToolCalls = { tool: string; all: Tally; steps: Tally[] };

type CallLog = {
  from: number;
  to: number;
  days: number;
  total: number;
  isCut: boolean;
  rows: LoggedCall[];
  toolCount: number;
  tools: ToolCalls[];
  callers: string[];
  warnings: Trouble[];
};

/** A message, with its images as `data:` URLs. */
type Written = { text: string; images: string[] };
/** A request to the model, made when its session had `after` entries. */
type Sent = { id: number; after: number; api: string; bytes: number };
type Usage = { input: number; output: number; cached?: number };
type Span = { start: number; ms: number };
type InnerCall = { name: string; arguments: unknown; outcome: Outcome; span: Span };

type Call = {
  name: string;
  arguments: string;
  inner?: InnerCall[];
  result?: { outcome: Outcome; text: string; attachments: Attachment[]; span: Span };
};

type Reply = {
  kind: "assistant";
  text: string;
  html: string;
  reasoning: string;
  calls: Call[];
  usage: Usage | null;
  isCut: boolean;
  span: Span;
};

type Entry =
  | Reply
  | { kind: "user"; text: string; images: Attachment[] }
  | { kind: "context"; plugin: string; text: string }
  | { kind: "stopped"; reason: string | null; code?: string; hint?: string }
  | { kind: "summary"; text: string; usage: Usage | null }
  | { kind: "shortened" | "withheld" | "replaced" }
  | { kind: "failedSummary" | "unseenImage"; reason: string }
  | { kind: "cutPrompt"; tokens: number }
  | { kind: "unknown" };

type TurnState = {
  running: boolean;
  entries: Entry[];
  draft: {
    html: string;
    reasoning: string;
    retry: { cause: string; ms: number } | null;
    isSummary: boolean;
    call: { name: string; bytes: number; tail: string } | null;
    silentMs: number;
  } | null;
  /** These three know a call by its index in the latest reply. */
  progress: Record<number, Progress>;
  started: number[];
  /** Those that wait for approval. */
  held: number[];
  /** The name of the command that is running. */
  command: string | null;
};

type Turn = TurnState & { session: string; start: number };
type Summary = { id: string; profile: string; title: string; updated: number; running: boolean };
type Session = TurnState & Pick<Summary, "id" | "profile" | "title"> & {
  lacks: string[];
  model: ModelChoice | null;
};

type ViewName = "chat" | "tools" | "plugins" | "activity" | "model";

/** `show` is given the part of the address after the view's name. */
type View = { element: HTMLElement; show(item: string): void };

interface JSON {
  rawJSON(text: string): unknown;
  isRawJSON(value: unknown): boolean;
}
