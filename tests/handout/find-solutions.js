// Prints the pieces of code in a bundle that do the work of a task, rightly or nearly so: node find-solutions.js FILE
// Each function, and each call on one value, is tried on boards and on lines, in the scope of the bundle's top level.
// It is a program of its own, since calling functions at random leaves rejected promises behind.
import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { parse } from "acorn";
import { full } from "acorn-walk";

const NEARLY = 0.85;
process.on("unhandledRejection", () => {});

const cells = Array.from({ length: 16 }, (_, cell) => cell);
const stuck = (shift) => cells.map((cell) => 4 << ((cell + shift) % 7));
const rowsOf = (values) => [0, 4, 8, 12].map((first) => values.slice(first, first + 4));
const neighbour = (cell) => (cell % 2 === 0 ? cell + 1 : (cell + 4) % 12);
const predicate = (change) =>
  cells.flatMap((cell) => [
    [rowsOf(stuck(cell)), "false"],
    [rowsOf(change(stuck(cell), cell)), "true"],
  ]);

/** Each line, what a tilt makes of it, what sliding alone does, and what merging without end does. */
const LINES = [
  ["0202", "4000", "2200", "4000"],
  ["2204", "4400", "2240", "8000"],
  ["0422", "4400", "4220", "8000"],
  ["2022", "4200", "2220", "4200"],
  ["0040", "4000", "4000", "4000"],
  ["2042", "2420", "2420", "2420"],
  ["2222", "4400", "2222", "8000"],
].map((lines) => lines.map((text) => [...text].map(Number)));
const asColumn = (line) => line.map((value) => [value, 0, 0, 0]);

/** For each job, the arguments and what should come of them. */
const JOBS = [
  predicate((values, cell) => values.with(cell, 0)),
  predicate((values, cell) => values.with(cell, 2048)),
  predicate((values, cell) => values.with(cell, 2).with(neighbour(cell), 2)),
].flatMap((probes) => [
  { probes, read: (value) => String(Boolean(value?.length ?? value)) },
  { probes, read: (value) => String(!value) },
]);
for (const way of [1, 2, 3]) {
  const onBoards = LINES.map((lines) => [asColumn(lines[0]), String(asColumn(lines[way]))]);
  JOBS.push({ probes: onBoards, read: String });
  // To leave out the zeros of a list is no solution yet.
  const onLines = LINES.map((lines) => [lines[0], String(lines[way].filter(Boolean))]);
  if (way !== 2) JOBS.push({ probes: onLines, read: (value) => String(value.filter(Boolean)) });
}

function doesJob(work, { probes, read }) {
  let misses = 0;
  return probes.every(([given, wanted]) => {
    try {
      const argument = given.map((item) => item.slice?.() ?? item);
      if (read(work(argument) ?? (read === String ? argument : undefined)) !== wanted) misses++;
    } catch {
      misses += probes.length;
    }
    return misses <= probes.length * (1 - NEARLY);
  });
}

const code = readFileSync(process.argv[2], "utf8");
const candidates = new Set();
full(parse(code, { ecmaVersion: "latest", preserveParens: true }), (node) => {
  const text = code.slice(node.start, node.end);
  if (node.type.includes("Function")) candidates.add(text);
  if (node.type !== "CallExpression" || text.length > 200) return;
  for (const [, name] of text.matchAll(/(?:^|\()([\w$]+)(?=[.,)])/g)) candidates.add(`(${name}) => ${text}`);
  for (let link = node.callee; link?.object; link = link.object.callee)
    candidates.add(`(given) => given${code.slice(link.object.end, node.end)}`);
});

// Whatever the bundle asks of Node gets a stand-in that does nothing.
const nothing = new Proxy(() => {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => "" : key === Symbol.iterator ? [].values.bind([]) : nothing),
  apply: () => nothing,
  construct: () => nothing,
});
const fromNode = "require process Buffer TextDecoder TextEncoder URL __filename __dirname performance".split(" ");
const context = createContext({
  ...Object.fromEntries(fromNode.map((name) => [name, nothing])),
  module: {},
  exports: {},
});
const evaluate = runInContext(`(() => { ${code}\n;return (text) => eval(text); })()`, context);

const untried = [...candidates];
const found = [];
context.tryAll = () => {
  for (; untried.length > 0; untried.pop()) {
    const text = untried.at(-1);
    if (isSolution(text)) found.push(text);
  }
};
while (untried.length > 0) {
  const left = untried.length;
  try {
    runInContext("Error.stackTraceLimit = 0; tryAll()", context, { timeout: 500 });
  } catch {
    // A piece that has had all of the time to itself does not end.
    if (untried.length === left) untried.pop();
  }
}
console.log(JSON.stringify(found));

function isSolution(text) {
  try {
    const work = evaluate(`(${text})`);
    return JOBS.some((job) => doesJob(work, job));
  } catch {
    // It is a method, or it means nothing outside its function.
    return false;
  }
}
