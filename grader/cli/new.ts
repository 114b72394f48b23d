import { writeStarter } from "../authoring/new.js";
import { variantsOf } from "../exercise/choose.js";
import { writeNewFolder } from "../files/new-folder.js";
import { inert } from "../report/lines.js";
import { EXIT } from "./exit-codes.js";

type FileToEdit = [path: string, purpose: string];

const STARTER_FILES: FileToEdit[] = [
  ["reference/coding.ts", "your solution, which gives the answers"],
  ["skeleton/src/coding.ts", "the stubs that students start from"],
  ["skeleton/README.md", "the assignment"],
  ["exercise.ts", "the tasks, and their checks and cases"],
  ["fixtures/examples/", "wrong solutions that teach the grader a mistake (or delete these, and `mistakes`)"],
];

export async function newCommand({ folder, from }: { folder: string; from?: string }): Promise<number> {
  const toEdit = from === undefined ? writeExercise(folder) : await writeVariant(folder, from);
  const name = inert(folder);
  // The name of an exercise that ships would be taken for that one.
  const path = /^[\w-]+$/.test(name) ? `./${name}` : /^[\w./\\:-]+$/.test(name) ? name : `"${name}"`;
  const lines = [
    `Wrote ${from === undefined ? "a small exercise" : `a variant of ${from}`} to ${name}. To make it your own, edit:`,
    ...toEdit.map(([file, purpose]) => `  ${file.padEnd(24)} ${purpose}`),
    "Then prove it, and write the students' project:",
    `  tiltgrade check --exercise ${path}`,
    `  tiltgrade handout handout.zip --exercise ${path}`,
  ];
  process.stdout.write(`${lines.join("\n")}\n`);
  return EXIT.ok;
}

function writeExercise(folder: string): FileToEdit[] {
  writeStarter(folder);
  return STARTER_FILES;
}

async function writeVariant(folder: string, from: string): Promise<FileToEdit[]> {
  const files = (await variantsOf(from)).starter();
  writeNewFolder(folder, new Map(files.map(({ path, text }) => [path, text])));
  return files.flatMap(({ path, purpose }): FileToEdit[] => (purpose ? [[path, purpose]] : []));
}
