import { Node, Project, type SourceFile, SyntaxKind } from "ts-morph";
import { TASK_IDS, type TaskId } from "../../../skeleton/checks/case.js";
import type { CodeSubmission } from "../../common/submission.js";
import { submissionOf } from "./examples.js";
import { type Mutation, mutationsOf } from "./mutations.js";

/** A right example with one small change. */
export interface Mutant {
  /** Its id is the example's name and the line of the change. */
  submission: CodeSubmission;
  /** That line, as it was and as it is. */
  before: string;
  after: string;
  /** The tasks that can reach the change. No other needs to be run. */
  tasks: TaskId[];
}

export function mutantsOf(examples: CodeSubmission[]): Mutant[] {
  const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
  return examples.flatMap(({ id, files }) => {
    const file = project.createSourceFile(id, files[0].text);
    const reached = TASK_IDS.map((task) => ({ task, statements: reachedFrom(task === "tilt" ? "Model" : task, file) }));
    return file.getStatements().flatMap((statement) => {
      const users = reached.filter(({ statements }) => statements.has(statement)).map(({ task }) => task);
      const tasks = users.length > 0 ? users : [...TASK_IDS];
      return mutationsIn(statement).map((mutation) => apply(mutation, id, tasks));
    });
  });
}

function mutationsIn(node: Node): Mutation[] {
  if (Node.isTypeNode(node) && !Node.isExpression(node)) return [];
  return [...mutationsOf(node), ...node.forEachChildAsArray().flatMap(mutationsIn)];
}

function apply([node, replacement]: Mutation, example: string, tasks: TaskId[]): Mutant {
  const original = node.getSourceFile().getFullText();
  const text = original.slice(0, node.getStart()) + replacement + original.slice(node.getEnd());
  const line = node.getStartLineNumber();
  const [before, after] = [original, text].map((source) => source.split("\n")[line - 1].trim());
  return { submission: submissionOf(`${example}:${line}`, text), before, after, tasks };
}

/** The top-level statement that declares this name, those whose names it uses, and so on. */
function reachedFrom(name: string, file: SourceFile): Set<Node> {
  const reached = new Set<Node>();
  const names = new Set([name]);
  for (const used of names) {
    const statement =
      file.getFunction(used) ?? file.getClass(used) ?? file.getVariableDeclaration(used)?.getVariableStatement();
    if (statement === undefined) continue;
    reached.add(statement);
    for (const identifier of statement.getDescendantsOfKind(SyntaxKind.Identifier)) names.add(identifier.getText());
  }
  return reached;
}
