/** The shapes that py/winnable/page/ sends. */

export interface Message {
  key: string;
  values: Record<string, Text | Text[]>;
}
/** A message to translate, or text that is the same in every language. */
export type Text = Message | string;
export type Tone = "blue" | "orange" | "draw" | "cost";
export type Request = { ask: string } & Record<string, unknown>;

export interface Reply<Value = unknown> {
  value: Value | null;
  done: boolean;
  progress?: number;
  error?: Message;
  /** Set by the page when no answer could come. */
  broken?: "unloaded" | "crashed" | "timeout" | "stopped";
}

export interface Entry {
  prompt: Message;
  prefix: string;
}
export type Cell = [text: string, kind: "on" | "off" | "note", entry?: Entry];

export interface Picture {
  rows: Cell[][];
  caption?: Text | null;
  text: string;
}
export interface Offer {
  move: string;
  says: Text;
  touched: number[];
}
export interface Board extends Picture {
  clicks: Record<number, Offer[]>;
  turn: Tone | null;
  status: Message | null;
  lastMove?: Message | null;
}
export interface Verdict {
  outcome: string;
  tone: Tone;
  lines: Message[];
  touched?: number[];
  review?: { text: Message; movesBefore?: number };
}
export interface Setup {
  family: string;
  fields: Message[];
  examples: string[];
  parameter: Message | null;
  variant: { label: Message; game: string; on: boolean } | null;
  twoPlayer: boolean;
}
export interface Position {
  setup: Setup;
  belongsTo?: string;
  name?: string;
  rules?: Message;
  values?: string[];
  board?: Board;
  verdict?: Verdict;
}
export interface Preset {
  title: Message;
  game: string;
  position: string;
  tab: boolean;
}
export interface MoveList {
  moves: (Offer & { tone?: Tone | null; result?: Message | null })[];
  more: string | null;
}

export interface TreeNode extends Picture {
  move?: string;
  label?: Text;
  says?: Text;
  touched?: number[];
  tone?: Tone | null;
  note?: Message | null;
  rule?: Message | null;
  leaf?: boolean;
  best?: boolean;
  current?: boolean;
  ghost?: boolean;
  copies?: number;
  same?: string;
  alike?: string | null;
  children?: TreeNode[];
  more?: string | null;
  /** Set by the page. */
  mark?: "same" | "alike";
  pager?: boolean;
}

export interface TableCell {
  text: Text;
  style: string;
  title?: Message | null;
}
export interface Table {
  caption: Text;
  head: Text[];
  rows: TableCell[][];
  style: string;
}
export interface Plot {
  title: Message;
  x: Message;
  y: Message;
  values: number[];
  marker: { at: number; text: Message } | null;
}
export type Block =
  | { type: "heading" | "text"; text: Message }
  | ({ type: "table" } & Table)
  | ({ type: "plot" } & Plot)
  | { type: "details"; summary: Message; blocks: Block[] }
  | { type: "row"; blocks: Block[] }
  | { type: "proof" | "map" };
export interface OutcomeMap {
  rows: string[];
  widths: number[];
  current: [largest: number, total: number];
  about: Message;
  drawsBeyond: boolean;
}

export interface Lesson {
  algorithms: { name: string; title: Message }[];
}
export interface Frame {
  source: string[];
  count: number;
  step: number;
  isCut: boolean;
  failure: { message: Message; line: number | null } | null;
  output: string;
  line?: number;
  says?: Message;
  board?: Picture;
  variables?: [name: string, value: string][];
  stack?: Text[];
  memo?: {
    caption: Message;
    rows: { key: string; value: string; hits: string; mark: string }[];
  } | null;
  tally?: Message;
  tree?: TreeNode;
}

export interface Point {
  size: number;
  exact: string;
  text: string;
  log: number;
}
export interface Series {
  name: string;
  title: Message;
  points: Point[];
  bounds: Point[];
  boundLabel?: Message;
  derivation: Message[];
  here?: Text | null;
}
export interface Growth {
  sizeLabel: Message;
  series: Series[];
  current: number | null;
}
export interface Lap {
  calls?: string;
  seconds?: number;
  note?: Message;
  overran?: number;
}

export interface Problem {
  number: string;
  title: Message;
  statement: Message;
  game: string;
  example: string;
  starter: string;
  exercises: { code: string; answer: Message }[];
}
export interface Stage {
  seconds: number;
  progress: number;
}
export interface Report {
  verdict: "pass" | "wrong" | "error" | "slow";
  message: Message;
  note?: Message | null;
  shown?: string;
  game?: string;
  position?: string;
  line?: number | null;
  output?: string;
  output_is_cut?: boolean;
}
export interface Mark {
  right: boolean;
  text: Message;
  asksMove?: boolean;
  line?: string[];
  story?: Message[];
}

export interface Asset {
  url: string;
  size: number;
}
declare global {
  /** Filled in by build/bundle.mjs. */
  const RUNTIME: Record<"wasm" | "glue" | "core" | "rest" | "wheel", Asset>;
  const WORKER_URL: string;
  const LOCK_FILE: string;
  const BOOT_MESSAGES: Record<string, Record<string, string>>;
  const CATALOGUES: Record<string, Record<string, string>>;
  const PRESETS: Preset[];
  const SETUPS: Record<string, Setup>;
  const OPENING: [Request, unknown][];
  const PRECACHE: { url: string; revision: string | null; integrity: string }[];
}
