import { count } from "../common/text.js";
import type { TaskResult } from "../contracts/result.js";
import { NEVER_ENDS } from "../exercise/examples.js";
import type { WrongExample } from "../exercise/exercise.js";
import { addUp } from "../judge/scoring/points.js";
import type { Proof } from "./proof.js";

export interface GradedExample {
  id: string;
  tasks: TaskResult[];
}

export function proveIdle(examples: GradedExample[]): Proof {
  const credit = addUp(examples[0].tasks.flatMap(({ checks }) => checks.filter(({ credited }) => credited))).maxScore;
  const beside = credit > 0 ? `, beside the ${count(credit, "point")} of credit` : "";
  return {
    claim: `The skeleton, and code that does as little, gets 0${beside}`,
    problems: examples.flatMap(({ id, tasks }) =>
      tasks.flatMap((task) =>
        task.checks
          .filter(({ score, credited }) => score !== 0 && !credited)
          .map((check) => `${id} passes ${task.id}/${check.id}. Give that check a case on which this is wrong.`),
      ),
    ),
  };
}

export function proveRight(examples: GradedExample[]): Proof {
  return {
    claim: `The ${count(examples.length, "right example")} ${examples.length === 1 ? "gets" : "get"} full marks`,
    problems: examples.flatMap(({ id, tasks }) =>
      tasks
        .filter(losesPoints)
        .map((task) => `${id} gets ${task.score} of ${task.maxScore} in ${task.id}. ${seeWhy(id)}`),
    ),
  };
}

export function proveWrong(examples: (GradedExample & WrongExample)[], tasksAreIndependent: boolean): Proof {
  return {
    claim: `The ${count(examples.length, "wrong example")} ${examples.length === 1 ? "loses points and gets its" : `lose points in their own task${tasksAreIndependent ? " only" : ""}, and get their`} mistake`,
    problems: examples.flatMap((example) => problemOf(example, tasksAreIndependent) ?? []),
  };
}

function problemOf(
  { id, tasks, task: own, mistake, advice }: GradedExample & WrongExample,
  tasksAreIndependent: boolean,
): string | undefined {
  const bystander = tasks.find((task) => task.id !== own && losesPoints(task));
  if (bystander && tasksAreIndependent) return `${id} also loses points in ${bystander.id}. ${seeWhy(id)}`;
  const task = tasks.find((each) => each.id === own && losesPoints(each));
  if (task === undefined && advice) return [`${id} gets full marks in ${own}.`, ...advice].join("\n");
  if (task === undefined) return `${id} gets full marks. Put points on a check of ${own} that it fails.`;

  const names = namesIn(task);
  if (names.length === 1 && names[0] === mistake) return undefined;
  return `${id} should get the mistake ${mistake}, but gets ${names.join(" and ") || "none"}. ${seeWhy(id)}`;
}

function namesIn({ checks }: TaskResult): string[] {
  const names = checks.flatMap(({ status, failure }) =>
    status === "timeout" ? NEVER_ENDS : (failure?.mistake?.id ?? []),
  );
  return [...new Set(names)];
}

function losesPoints({ score, maxScore }: TaskResult): boolean {
  return score !== maxScore;
}

function seeWhy(id: string): string {
  return `Grade ${id.includes("/") ? id : `fixtures/examples/${id}`} to see why.`;
}
