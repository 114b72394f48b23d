// One stored failure of a function or a class for each way in which a call can go wrong.
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);
const call = (args, expected, actual, more = {}) => ({ subject: "f", args, expected, actual, ...more });
const wrong = (args, expected, actual, more = {}) => call(args, { returned: expected }, { returned: actual }, more);
const grid = (...rows: string[]) => rows.map((row) => [...row].map(Number));
const people = (age: number) => ({
  people: [
    { name: "Ada", age: 36 },
    { name: "Bo", age },
  ],
});

export const CALL_FAILURES = {
  grid: wrong([grid("110", "010")], grid("010", "110"), grid("110", "110"), {
    test: { file: "tests/mine.test.ts", code: "test();" },
  }),
  short: wrong(["a"], "1a", ""),
  list: wrong([upTo(30)], upTo(61), upTo(61).toSpliced(40, 1)),
  text: wrong([2], "one fish\ntwo fish\nred fish\n", "one fish\ntwo fosh\nred fish\n"),
  nested: wrong([], people(7), people(8)),
  anyOrder: wrong([], [1, 2], [3, 1], { anyOrder: true }),
  tolerance: wrong([2], 1.25, 1.5, { tolerance: 0.01 }),
  inPlace: call([[3, 1, 2]], { args: [[1, 2, 3]] }, { args: [[3, 1, 2]] }),
  untouched: call([[3, 1], 2], { returned: 1, args: [[3, 1], 2] }, { returned: 1, args: [[1, 3], 2] }),
  threw: call(
    [0],
    { returned: 1 },
    { threw: { name: "TypeError", message: "no", file: "f.ts", line: 7 } },
    { throws: true },
  ),
  noError: call([-1], { threw: { name: "RangeError", message: "x" } }, { returned: 0 }, { throws: "name" }),
  nothing: call([], { returned: null }, {}),
  promise: wrong([], 1, { $notJson: "a promise" }),
  invisible: wrong([], "a b", "a\u00a0b"),
  sequence: {
    subject: "Stack",
    calls: [
      { method: "new", args: [] },
      ...upTo(60).map((item) => ({ method: "push", args: [item] })),
      { method: "pop", args: [], returned: 59 },
      { method: "pop", args: [] },
    ],
    expected: { returned: 58 },
    actual: { returned: 0 },
  },
};

export function resultWith(failures: object[]) {
  const checks = failures.map((failure, at) => ({
    id: `c${at}`,
    title: `#${at}`,
    status: "failed",
    score: 0,
    maxScore: 1,
    failure,
  }));
  const points = { score: 0, maxScore: checks.length };
  return {
    schemaVersion: 1,
    exercise: "practice",
    exerciseTitle: "Practice",
    id: "ada",
    language: "typescript",
    ...points,
    tasks: [{ id: "f", status: "failed", ...points, checks }],
    warnings: [],
    files: [],
    grader: { version: "0", suite: "0" },
  };
}
