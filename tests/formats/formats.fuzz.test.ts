import fc from "fast-check";
import { expect, it } from "vitest";
import { renderAs } from "../../grader/report/formats.js";
import { descendants, parseXml, workflowCommands } from "../support/readers.js";

const PIECES = [
  ...["::", "##[", "error", "]", "]]>", "<", ">", "&", '"', "%", "%0A", ",", "=", "`", "```", "~~~", "|", "#", "\\"],
  ...[
    "\n",
    "\r",
    "\t",
    " ",
    "\0",
    "\u0085",
    "\u2028",
    "\ud800",
    "\udc00",
    "\ufffe",
    "\u001b[1m",
    "😀",
    "%😀".repeat(900),
  ],
];
const text = fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 2 })));
const texts = fc.array(
  text.map((pieces) => pieces.join("")),
  { minLength: 6, maxLength: 6 },
);
const RUNS = { seed: 2048, numRuns: 300 * Number(process.env.FUZZ_FACTOR ?? 1) };

const results = texts.map(([id, file, message, output, frame, title]) => {
  const board = [
    [0, 2],
    [0, 0],
  ];
  const expected = { board, gained: 0, changed: false, perspective: "NORTH" };
  const error = { message, file, line: 1, frame };
  const failure = { board, startScore: 0, sides: ["NORTH"], expected, error, output };
  const points = { score: 0, maxScore: 1 };
  return {
    schemaVersion: 1,
    id,
    language: "typescript",
    ...points,
    tasks: [
      { id: "tilt", status: "crashed", ...points, checks: [{ id: "a", title, status: "crashed", ...points, failure }] },
    ],
    warnings: [{ kind: "type-error", message, file, line: 1 }],
    files: [{ path: file, sha256: "" }],
    grader: { version: "0", suite: "0" },
  };
});

it("writes well-formed JUnit XML for any text", () => {
  const holds = (result) => {
    const xml = renderAs("junit", result);
    expect(descendants(parseXml(xml), "error")).toHaveLength(1);
    expect(workflowCommands(xml)).toEqual([]);
  };
  fc.assert(fc.property(results, holds), RUNS);
});

it("writes only its own annotations, within GitHub's limits, for any text", () => {
  const holds = (result) => {
    const log = renderAs("github", result);
    const commands = workflowCommands(log);
    expect(log.isWellFormed() && log.split("\n")).toHaveLength(4);
    expect(commands.map(({ name }) => name)).toEqual(["error", "warning", "notice"]);
    for (const { message, title } of commands) {
      expect(message.length).toBeLessThanOrEqual(4096);
      expect(title.length).toBeLessThanOrEqual(255);
      expect(workflowCommands(message)).toEqual([]);
    }
  };
  fc.assert(fc.property(results, holds), RUNS);
});

it("writes valid results for Gradescope for any text", () => {
  const holds = (result) => {
    const json = renderAs("gradescope", result);
    expect(JSON.parse(json).tests[0].output.isWellFormed()).toBe(true);
    expect(workflowCommands(json)).toEqual([]);
  };
  fc.assert(fc.property(results, holds), RUNS);
});
