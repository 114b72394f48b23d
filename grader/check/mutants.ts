import { Node, Project, type SourceFile, SyntaxKind } from "ts-morph";
import { sha256 } from "../common/hash.js";
import type { CodeSubmission } from "../contracts/submission.js";
import type { Subject } from "../runners/protocol.js";
import { type Mutation, mutationsOf } from "./mutations.js";

/** A right example with one small change. */
export interface Mutant {
  /** Its id is the example's name and the line of the change. */
  submission: CodeSubmission;
  /** That line, as it was and as it is. */
  before: string;
  after: string;
  /** The tasks that can reach the change. No other needs to be run. */
  tasks: string[];
}

export function mutantsOf(examples: CodeSubmission[], subjects: Subject[]): Mutant[] {
  const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
  return examples.flatMap((example) =>
    example.files.flatMap(({ path, text }, index) => {
      const file = project.createSourceFile(`${example.id}/${path}`, text);
      const reached = subjects.map((subject) => ({
        ...subject,
        statements: reachedFrom(subject.class ?? subject.task, file),
      }));
      return (path.endsWith(".json") ? [] : file.getStatements()).flatMap((statement) => {
        const users = reached.filter(({ statements }) => statements.has(statement));
        const tasks = (users.length > 0 ? users : subjects).map(({ task }) => task);
        return mutationsIn(statement).map((mutation) => apply(mutation, example, index, tasks));
      });
    }),
  );
}

function mutationsIn(node: Node): Mutation[] {
  if (Node.isTypeNode(node) && !Node.isExpression(node)) return [];
  return [...mutationsOf(node), ...node.forEachChildAsArray().flatMap(mutationsIn)];
}

function apply([node, replacement]: Mutation, example: CodeSubmission, file: number, tasks: string[]): Mutant {
  const original = node.getSourceFile().getFullText();
  const text = original.slice(0, node.getStart()) + replacement + original.slice(node.getEnd());
  const line = node.getStartLineNumber();
  const [before, after] = [original, text].map((source) => source.split("\n")[line - 1].trim());
  const { path } = example.files[file];
  const files = example.files.with(file, { path, text, sha256: sha256(text) });
  return { submission: { ...example, id: `${file === 0 ? example.id : path}:${line}`, files }, before, after, tasks };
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
