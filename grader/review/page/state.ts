// All that the page knows. Whoever changes it calls `update`, which draws the page again.
import type { CommentText } from "../../course/reviews/format.js";
import type { Change, ClassView, Status, StudentView } from "../api.js";

export const NO_FILTER = { search: "", show: "", section: "", mistake: "", least: "", most: "" };

/** A change that is not on disk yet. Without a `problem`, it is on its way. */
export interface Unsaved {
  id: string;
  change: Change;
  /** What it says, so that it can be read and copied even if it is never saved. */
  label: string;
  problem?: { kind: "conflict" | "refused" | "failed"; message: string };
}

/** A comment that is being written. */
export interface Draft {
  /** Where the editor stands: `FILE:LINE`, `whole`, `mistake:NAME`, or the id of the comment that is being changed. */
  slot: string;
  place?: { file: string; line: number };
  mistake?: string;
  /** The comment as it was when the editor opened. */
  editing?: { comment: string; placement?: string; was: CommentText };
  text: string;
  points: string;
  item: string;
}

/** What a reload of this tab keeps. */
const remembered: Partial<Pick<State, "key" | "filter" | "hidesNames">> = JSON.parse(
  sessionStorage.getItem("view") ?? "{}",
);

interface State {
  class: ClassView;
  status: Status;
  connection: "open" | "lost" | "replaced";
  /** Of the student who is shown. */
  key?: string;
  views: Map<string, { version: number; view: StudentView }>;
  filter: typeof NO_FILTER;
  hidesNames: boolean;
  showsGiven: boolean;
  panel: "student" | "attention" | "help";
  unsaved: Unsaved[];
  hasSaved: boolean;
  /** By student and slot. They stay while other students are shown. */
  drafts: Map<string, Draft>;
  /** The marks that are being typed, by student and item. */
  typedMarks: Map<string, string>;
}

export const state: State = {
  class: {
    id: "",
    title: "",
    total: 0,
    manual: [],
    students: [],
    comments: [],
    attention: [],
    decisions: [],
    files: [],
  },
  status: { version: 0, isBehind: false },
  connection: "open",
  views: new Map(),
  filter: NO_FILTER,
  hidesNames: false,
  showsGiven: false,
  panel: "student",
  unsaved: [],
  hasSaved: false,
  drafts: new Map(),
  typedMarks: new Map(),
  ...remembered,
};

let draw = (): void => undefined;

export function drawWith(drawing: () => void): void {
  draw = drawing;
  draw();
}

export function update(changes: Partial<State> = {}): void {
  const { key, filter, hidesNames } = Object.assign(state, changes);
  sessionStorage.setItem("view", JSON.stringify({ key, filter, hidesNames }));
  draw();
}

export function shownStudent(): StudentView | undefined {
  return state.views.get(state.key ?? "")?.view;
}

/** The keys of `drafts` and `typedMarks` begin with the student's, so that a text never turns up under another. */
export function keyFor(student: string, slot: string): string {
  return `${student}\n${slot}`;
}

/** The students for whom something is typed, and not yet sent. */
export function withDrafts(): string[] {
  const written = [...state.drafts].filter(([, { text }]) => text.trim() !== "").map(([key]) => key);
  return [...new Set([...written, ...state.typedMarks.keys()].map((key) => key.slice(0, key.lastIndexOf("\n"))))];
}

export function newId(): string {
  return crypto.randomUUID().replaceAll("-", "").slice(-12);
}

/** With a decimal point or a comma. NaN for anything else. */
export function parsePoints(typed: string): number {
  const text = typed.trim().replace("−", "-").replace(",", ".");
  return /^[-+]?(\d+\.?\d{0,2}|\.\d{1,2})$/.test(text) ? Number(text) : Number.NaN;
}

export function focus(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}
