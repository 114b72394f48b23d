// Classes of distinct TypeScript submissions, made from an exercise's single-file examples.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ts } from "ts-morph";
import { ROOT, scratch, timedBatch } from "./harness.js";

const EXERCISES = {
  2048: {
    file: "model.ts",
    folders: ["fixtures/examples"],
    tasks: ["emptySpaceExists", "maxTileExists", "atLeastOneMoveExists", "tilt"],
  },
  deque: {
    file: "deque.ts",
    folders: ["exercises/deque/fixtures/examples", "exercises/deque/reference"],
    tasks: ["size", "get", "addFirst", "addLast", "removeFirst", "removeLast"],
  },
};
const OPERATORS = ["+", "-", "*", "%", "&", "^"];
/** Stands at the start of each task's body, until a student's own statement takes its place. */
const OWN = "/*own*/";

export interface ClassOptions {
  exercise?: keyof typeof EXERCISES;
  /** One submission in ten never ends, in place of a wrong one. */
  loops?: boolean;
}

export const isMeantRight = (index: number) => index % 5 < 3;

/** Of each five, three are right and two wrong. */
export function distinctSources(count: number, { exercise = 2048, loops = false }: ClassOptions = {}) {
  const { file, folders, tasks } = EXERCISES[exercise];
  const examples = (wanted: (name: string) => boolean) =>
    folders.flatMap((folder) =>
      readdirSync(join(ROOT, folder))
        .filter((name) => name.endsWith(".ts") && wanted(name))
        .sort()
        .map((name) => markTasks(readFileSync(join(ROOT, folder, name), "utf8"), tasks)),
    );
  const isRight = (name: string) => name.startsWith("right") || name === file;
  const right = examples(isRight);
  const wrong = examples((name) => !isRight(name) && !name.includes("never-ends"));
  const endless = examples((name) => name.includes("never-ends"));

  const taken = new Map<string[], number>();
  return Array.from({ length: count }, (_, index) => {
    const kind = isMeantRight(index) ? right : loops && index % 10 === 9 ? endless : wrong;
    const next = taken.get(kind) ?? 0;
    taken.set(kind, next + 1);
    return madeOwn(kind[next % kind.length], index);
  });
}

/**
 * Other names, another first statement in every task, and a function that nobody else has. So no cache of text, tokens,
 * compiled code or unchanged tasks could help, and the search for similar work cannot skip it as a renamed copy.
 */
function madeOwn(text: string, index: number) {
  const terms = [...index.toString(6).padStart(8, "0")].map((digit) => `${OPERATORS[Number(digit)]} n`);
  const own = text
    .replace(/\b(changed|side)\b(?![."])/g, `$1${index}`)
    .replaceAll(OWN, ` const student: number = ${index}; if (student < 0) throw new Error("${index}");`);
  return `${own}\nexport function own(n: number): number {\n  return ${index} ${terms.join(" ")};\n}\n`;
}

function markTasks(text: string, tasks: string[]) {
  const file = ts.createSourceFile("example.ts", text, ts.ScriptTarget.Latest, true);
  const bodies = new Map<string, ts.Node>();
  const visit = (node) => {
    const body = node.body ?? node.initializer?.body;
    if (body && tasks.includes(node.name?.text)) bodies.set(node.name.text, body);
    ts.forEachChild(node, visit);
  };
  visit(file);
  const missed = tasks.find((task) => !bodies.has(task));
  if (missed) throw new Error(`An example has no ${missed} that could be made to differ:\n${text}`);

  const lastFirst = [...bodies.values()].sort((a, b) => b.pos - a.pos);
  return lastFirst.reduce((marked, body) => {
    const block = ts.isBlock(body) ? `{${OWN}${body.getText().slice(1)}` : `{${OWN} return ${body.getText()}; }`;
    return marked.slice(0, body.getStart()) + block + marked.slice(body.end);
  }, text);
}

/** A plain folder with one entry a student. The names sort by number, so classes of any size begin with the same work. */
export function classFolder(count: number, options: ClassOptions = {}) {
  const { file } = EXERCISES[options.exercise ?? 2048];
  const nameOf = (index: number) => `student-${String(index).padStart(5, "0")}`;
  const entries = distinctSources(count, options).map((text, index) => [`${nameOf(index)}/${file}`, text]);
  return scratch(Object.fromEntries(entries));
}

/** A figure counts only if exactly those submissions got full marks that are right. */
export function requireRightMarks(rows) {
  const off = rows.find(({ id, score, maxScore }) => (score === maxScore) !== isMeantRight(Number(/\d+/.exec(id))));
  if (off) throw new Error(`${off.id} should not have got ${off.score} of ${off.maxScore}.`);
}

export async function gradeClass(count: number, options: ClassOptions = {}) {
  const folder = classFolder(count, options);
  const batch = await timedBatch(folder, options.exercise ? ["--exercise", String(options.exercise)] : []);
  requireRightMarks(batch.rows);
  return { ...batch, folder };
}

const plainClasses = new Map<number, ReturnType<typeof gradeClass>>();

/** The class of this size to 2048. Several rows compare themselves with it, and it is graded only once. */
export function plainClass(count: number) {
  const graded = plainClasses.get(count) ?? gradeClass(count);
  plainClasses.set(count, graded);
  return graded;
}
