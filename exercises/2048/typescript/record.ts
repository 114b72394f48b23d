// What the driver writes to the log for each call.

/** What was returned, the score gained, the perspective, a size, and that many cells squared. */
export const LONGEST_RECORD = 4 + 64;

/** What a call returned is recorded as its place in this list. */
export const RETURNED = [
  false,
  true,
  "undefined",
  "null",
  "a number",
  "a string",
  "a promise",
  "a function",
  "an object",
];
