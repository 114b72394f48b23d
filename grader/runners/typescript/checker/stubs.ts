import type { ts as Syntax } from "ts-morph";
import { TASK_IDS, type TaskId } from "../../../../skeleton/checks/case.js";
import { codeLines } from "../../../common/code-lines.js";
import { ts } from "./compiler.js";

/** The tasks on which no work has been done: the body is empty, or holds a TODO and nothing but a placeholder. */
export function findStubs(file: Syntax.SourceFile): TaskId[] {
  const statements = [...file.statements, ...swallowedBy(file.statements.at(-1))];
  return TASK_IDS.filter((task) => {
    const body = bodyOf(statements, task);
    if (body === undefined) return false;
    const [first, second] = body.statements;
    // The parser also finds no statement in text that it skips, or after a comment that never ends.
    if (first === undefined) return /^\{\s*\}$/.test(codeLines(body.getText(file)).join(""));
    const isPlaceholder = ts.isThrowStatement(first) || /^return false;?$/.test(first.getText(file));
    return second === undefined && isPlaceholder && body.getText(file).includes("TODO");
  });
}

/** After an unclosed brace, the parser takes the rest of the file for a part of that function. */
function swallowedBy(node: Syntax.Node | undefined): Syntax.Node[] {
  const found: Syntax.Node[] = [];
  for (let last = node; last !== undefined; ) {
    const children: Syntax.Node[] = [];
    last.forEachChild((child) => void children.push(child));
    found.push(...children.filter((child) => ts.canHaveModifiers(child) && ts.getModifiers(child)?.some(isExport)));
    last = children.at(-1);
  }
  return found;
}

function isExport({ kind }: Syntax.Modifier): boolean {
  return kind === ts.SyntaxKind.ExportKeyword;
}

function bodyOf(statements: Syntax.Node[], task: TaskId): Syntax.Block | undefined {
  const model = statements.filter(ts.isClassDeclaration).find(({ name }) => name?.text === "Model");
  const declarations =
    task === "tilt" ? model?.members.filter(ts.isMethodDeclaration) : statements.filter(ts.isFunctionDeclaration);
  return declarations?.find(({ name, body }) => body && name && ts.isIdentifier(name) && name.text === task)?.body;
}
