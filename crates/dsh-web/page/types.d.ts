// What the server sends. docs/web.md lists the routes.

type Trouble = { message: string; hint?: string | null; problems?: Problem[] };
type Mode = "native" | "code" | "both" | "search";
type Schema = { [keyword: string]: any };

type Status = {
  version: string;
  profile: string;
  profiles: string[];
  /** The plugins of `--plugin`. */
  extra: { name: string; source: string; inProfile: boolean }[];
  model: string | null;
  modelProblem: Trouble | null;
  mode: Mode;
};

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
  /** Why guards ask. With any, it can be allowed only once. */
  reasons: string[];
};

/** A tool that is allowed for a conversation. */
type Standing = { session: string; tool: string; plugin: string };

type PluginPermissions = {
  read: string[];
  write: string[];
  network: boolean | string[];
  exec: boolean;
  hooks?: boolean;
  model?: boolean;
  sessions?: boolean;
  env?: string[];
};

type Attachment = { path: string; mediaType: string; size: number };
type Problem = { path: string; message: string };
type Progress = { done: number; total: number | null; message: string | null };

type Outcome = {
  ok: boolean;
  value?: unknown;
  /** What a model gets in place of the value. */
  text?: string;
  /** The value was too large to store. */
  cut?: boolean;
  error?: { code: string; message: string };
  attachments?: Attachment[];
  ms?: number;
  problems?: Problem[];
};

type PluginRow = {
  name: string;
  version: string | null;
  description: string | null;
  source: string;
  kind: string | null;
  status: "active" | "disabled" | "pending" | "failed";
  reason: string | null;
  tools: string[];
  confined: boolean;
  unenforced: string[];
  inert: string[];
  permissions: PluginPermissions | null;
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
  /** The settings, with a mask for each secret. */
  editable?: Record<string, unknown>;
  settings?: Schema;
};

type LogItem = {
  id: number;
  at: number;
  plugin: string | null;
  kind:
    | "log" | "listed" | "loaded" | "reloaded" | "restarted" | "stopped" | "unloaded"
    | "crashed" | "notLoaded"
    | "warning";
  level: string;
  text: string;
};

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
  usage: { input: number; output: number } | null;
  isCut: boolean;
  span: Span;
};

type Entry =
  | Reply
  | { kind: "user"; text: string; images: Attachment[] }
  | { kind: "context"; plugin: string; text: string }
  | { kind: "stopped"; reason: string | null }
  | { kind: "summary"; text: string }
  | { kind: "shortened" | "withheld" }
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
type Session = TurnState & Pick<Summary, "id" | "profile" | "title"> & { lacks: string[] };

/** `show` is given the part of the address after the view's name. */
type View = { element: HTMLElement; show(item: string): void };

interface JSON {
  rawJSON(text: string): unknown;
  isRawJSON(value: unknown): boolean;
}
