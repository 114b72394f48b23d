// The layout of the numbers through which the driver reports. The host reads them straight from the sandbox's memory,
// so they survive an endless loop, and nothing that a submission patches stands in between.

/** How many calls of the current set have begun. */
export const CALLS_BEGUN = 0;
/** How many of them have returned, and have been noted. */
export const CALLS_DONE = 1;
/** How many steps the current call may take. */
export const CALL_STEPS = 2;
/** From here on, the numbers are the driver's own. They are zero when a set begins. */
export const FIRST_RECORD = 3;

/** Begins the message of an error that stands for a compile problem; the problem's number follows. */
export const PROBLEM_MARK = "tiltgrade problem ";
/** The global through which code that did not compile is replaced. */
export const BROKEN = "__tiltgradeBroken";
/** The message of the error for a task that is not there. */
export const MISSING_MARK = "tiltgrade missing";
/** Begins the message of the error for a method that an object lacks; its name follows. */
export const LACKS_MARK = "tiltgrade lacks ";
