import { writeStarter } from "../authoring/new.js";
import { inert } from "../report/lines.js";
import { EXIT } from "./exit-codes.js";

export function newCommand({ folder }: { folder: string }): number {
  writeStarter(folder);
  const name = inert(folder);
  // The name of an exercise that ships would be taken for that one.
  const path = /^[\w-]+$/.test(name) ? `./${name}` : /^[\w./\\:-]+$/.test(name) ? name : `"${name}"`;
  const lines = [
    `Wrote a small exercise to ${name}. To make it your own, edit:`,
    "  reference/coding.ts      your solution, which gives the answers",
    "  skeleton/src/coding.ts   the stubs that students start from",
    "  skeleton/README.md       the assignment",
    "  exercise.ts              the tasks, and their checks and cases",
    "  fixtures/examples/       wrong solutions that teach the grader a mistake (or delete these, and `mistakes`)",
    "Then prove it, and write the students' project:",
    `  tiltgrade check --exercise ${path}`,
    `  tiltgrade handout handout.zip --exercise ${path}`,
  ];
  process.stdout.write(`${lines.join("\n")}\n`);
  return EXIT.ok;
}
