import { append, isFull, transcript } from "./transcript.js";

const PRINTING = [
  "log",
  "info",
  "warn",
  "error",
  "debug",
  "trace",
  "dir",
  "dirxml",
  "table",
  "group",
  "groupCollapsed",
];
const SILENT = [
  "groupEnd",
  "time",
  "timeEnd",
  "timeLog",
  "timeStamp",
  "count",
  "countReset",
  "clear",
  "profile",
  "profileEnd",
];

/** Writing out an object takes steps from the budget of the call, so less of that is listened to. */
const OBJECT_WEIGHT = 250;

/** Off while grading, so that printing costs next to nothing. */
let listening = false;

/** Whether an object's `toString` draws it, so that it is printed that way, on lines of its own. */
let isDrawn = (_: object): boolean => false;

export function drawWhenPrinted(test: (value: object) => boolean): void {
  isDrawn = test;
}

export function listen(): void {
  listening = true;
}

export function printed(): string {
  return transcript();
}

export function write(text: unknown): boolean {
  if (listening) note(String(text));
  return true;
}

function print(...values: unknown[]): void {
  if (listening) note(`${format(...values)}\n`, values.some((value) => typeof value === "object") ? OBJECT_WEIGHT : 1);
}

function note(text: string, weight?: number): void {
  append(text, weight);
  listening = !isFull();
}

/** As `util.format`. */
export function format(...values: unknown[]): string {
  const [first] = values;
  const rest = values.slice(1);
  const fill = (mark: string): string => (rest.length > 0 ? show(rest.shift()) : mark);
  const start = typeof first === "string" ? first.replace(/%[sdifjoO]/g, fill) : values.length > 0 ? show(first) : "";
  return [start, ...rest.map((value) => show(value))].join(" ");
}

/** Roughly as Node would print it. */
export function show(value: unknown, depth = 0): string {
  try {
    if (typeof value === "string") return depth === 0 ? value : `"${value}"`;
    if (typeof value === "function") return `[function ${value.name}]`;
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (isDrawn(value)) return `\n${value}\n`;
    return depth > 2 ? "…" : showParts(value, depth + 1);
  } catch {
    // Printing never costs points, even of an object whose getter throws.
    return "[unprintable]";
  }
}

function showParts(value: object, depth: number): string {
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    const items: unknown[] = Array.isArray(value) ? value : [...value];
    return `[${items
      .slice(0, 64)
      .map((item) => show(item, depth))
      .join(", ")}]`;
  }
  const entries = Object.entries(value).slice(0, 16);
  return `{ ${entries.map(([key, item]) => `${key}: ${show(item, depth)}`).join(", ")} }`;
}

export const guestConsole = {
  ...Object.fromEntries(PRINTING.map((name) => [name, print])),
  ...Object.fromEntries(SILENT.map((name) => [name, () => undefined])),
  assert: (holds: unknown, ...values: unknown[]) => (holds ? undefined : print("Assertion failed:", ...values)),
};
