// The layout of the numbers through which the driver reports. The host reads them straight from the sandbox's memory,
// so they survive an endless loop, and nothing that a submission patches stands in between.

/** How many calls of the current set have begun. */
export const CALLS_BEGUN = 0;
/** How many of them have returned, and have a record. */
export const CALLS_DONE = 1;
/** The size of the board of the current call. */
export const BOARD_SIZE = 2;
/** Each record: what was returned, the score gained, the perspective, a size, and that many cells squared. */
export const FIRST_RECORD = 3;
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

/** Begins the message of an error that stands for a compile problem; the problem's number follows. */
export const PROBLEM_MARK = "tiltgrade problem ";
/** The global through which code that did not compile is replaced. */
export const BROKEN = "__tiltgradeBroken";
/** The message of the error for a task that is not there. */
export const MISSING_MARK = "tiltgrade missing";
