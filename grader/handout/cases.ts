import type { Check, Task } from "../exercise/task.js";

interface PublicTask extends Pick<Task, "id" | "checks"> {
  schemaVersion: 1;
  hidden: { checks: number; points: number };
}

export const CASES_FOLDER = "tests/cases/";

/** The data of the local tests, from a suite that was built without a seed. Of a hidden check, only its points count. */
export function caseFiles(tasks: Task[]): [path: string, text: string][] {
  return tasks.map((task) => [`${CASES_FOLDER}${task.id}.json`, render(publicPart(task))]);
}

function publicPart({ id, checks }: Task): PublicTask {
  const shown = checks.filter((check) => !check.hidden);
  const hidden = checks.filter((check) => check.hidden);
  const isShown = (name: string): boolean => shown.some((check) => check.id === name);
  return {
    schemaVersion: 1,
    id,
    hidden: { checks: hidden.length, points: hidden.reduce((sum, { points }) => sum + points, 0) },
    checks: shown.map((check) => ({
      ...check,
      requires: check.requires.filter(isShown),
      requiresSome: check.requiresSome?.filter(isShown),
    })),
  };
}

/** JSON with a line for each case, which stays small and can still be read and compared. */
function render({ checks, ...task }: PublicTask): string {
  const renderCheck = ({ cases, ...check }: Check): string =>
    `  ${opened(check)},"cases":[\n${cases.map((each) => `    ${JSON.stringify(each)}`).join(",\n")}\n  ]}`;
  return `${opened(task)},"checks":[\n${checks.map(renderCheck).join(",\n")}\n]}\n`;
}

function opened(value: object): string {
  return JSON.stringify(value).slice(0, -1);
}
