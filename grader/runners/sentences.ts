// A runner reports what went wrong as a code with its values. The grader words it, and trusts neither.

import { plainText } from "../common/text.js";
import { cleanValues } from "../messages/clean.js";
import { word } from "../messages/index.js";
import type { Worded } from "../messages/message.js";
import type { Helper, Reply, Retiring } from "./protocol.js";

const MAX_VALUE = 600;

/** The errors and warnings of a reply. */
export function messagesIn(reply: Reply | Helper | Retiring): Worded[] {
  if (reply.type === "loaded") return reply.warnings;
  if (reply.type === "unavailable") return [reply.error];
  if (reply.type !== "ran") return [];
  return [...(reply.warnings ?? []), ...reply.sets.flatMap((set) => set.flatMap(({ error }) => error ?? []))];
}

/** It throws for a code that no catalogue has, which makes the reply none. Words with no code stay as they were sent. */
export function addSentence(sent: Worded): void {
  if (sent.code === undefined) return;
  if (sent.values) sent.values = cleanValues(sent.values, (text) => plainText(text, MAX_VALUE));
  sent.message = word({ code: sent.code, values: sent.values }).message;
}
