// Reads the YAML that Ruby wrote for Gradescope's export.
import { parse, type ScalarTag } from "yaml";
import { decodeText } from "../../files/decode.js";

export interface Submitter {
  name?: string;
  sid?: string;
  email?: string;
}

export interface Metadata {
  submitters: Submitter[];
  createdAt?: string;
}

const BINARY: ScalarTag = { tag: "!binary", resolve: (text) => decodeText(Buffer.from(text, "base64")) };

/** By the name of each submission's folder. It throws where the text is not YAML. */
export function parseMetadata(text: string): Map<string, Metadata> {
  // An export can have the end of a document between two entries.
  const whole = text.replace(/^(?:---|\.\.\.) *$/gm, "");
  let value: unknown;
  try {
    value = parseAsText(withoutResults(whole));
  } catch {
    // An alias can name something in the part that was left out.
    value = parseAsText(whole);
  }
  return new Map(Object.entries(asRecord(value)).map(([key, entry]) => [key, metadataOf(entry)]));
}

/** With no types, so that an id keeps its leading zeros. */
function parseAsText(text: string): unknown {
  return parse(text, {
    schema: "failsafe",
    customTags: [BINARY],
    uniqueKeys: false,
    maxAliasCount: 100_000,
    logLevel: "error",
  });
}

/** Earlier test output is nearly all of the file, and parsing it would take longer than grading. */
function withoutResults(text: string): string {
  let skipping = false;
  const isKept = (line: string): boolean => {
    if (/^(?: {2}[:\w]|["']?\w)/.test(line)) skipping = /^ {2}:?(?:results|history):/.test(line);
    return !skipping;
  };
  return text.split("\n").filter(isKept).join("\n");
}

function metadataOf(entry: unknown): Metadata {
  const submitters = field(entry, "submitters");
  const created = field(entry, "created_at");
  return {
    submitters: (Array.isArray(submitters) ? submitters : []).map((submitter) => ({
      name: asText(field(submitter, "name")),
      sid: asText(field(submitter, "sid")),
      email: asText(field(submitter, "email")),
    })),
    createdAt: asText(created) ?? asText(field(created, "utc")),
  };
}

function field(value: unknown, name: string): unknown {
  return asRecord(value)[`:${name}`] ?? asRecord(value)[name];
}

function asRecord(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Record<string, unknown>) : {};
}

function asText(value: unknown): string | undefined {
  return typeof value === "string" && !/^(|~|null)$/.test(value.trim()) ? value.trim() : undefined;
}
