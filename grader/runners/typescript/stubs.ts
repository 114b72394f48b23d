import { type Block, Node, type SourceFile, SyntaxKind } from "ts-morph";
import { TASK_IDS, type TaskId } from "../../../skeleton/checks/case.js";

/** The tasks on which no work has been done: the body is empty, or holds a TODO and nothing but a placeholder. */
export function findStubs(file: SourceFile): TaskId[] {
  return TASK_IDS.filter((task) => {
    const body = bodyOf(file, task);
    if (body === undefined) return false;
    const statements = body.getStatements();
    return (
      statements.length === 0 ||
      (/TODO/.test(body.getText()) && statements.length === 1 && isPlaceholder(statements[0]))
    );
  });
}

function bodyOf(file: SourceFile, task: TaskId): Block | undefined {
  const declaration = task === "tilt" ? file.getClass("Model")?.getMethod(task) : file.getFunction(task);
  return declaration?.getBody()?.asKind(SyntaxKind.Block);
}

function isPlaceholder(statement: Node): boolean {
  return Node.isThrowStatement(statement) || /^return false;?$/.test(statement.getText());
}
