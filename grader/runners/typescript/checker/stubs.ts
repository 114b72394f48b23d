import type { ts as Syntax } from "ts-morph";
import { codeLines } from "../../../common/code-lines.js";
import type { Subject } from "../../protocol.js";
import { ts } from "./compiler.js";

/** The tasks on which no work has been done: the body is empty, or holds a TODO and nothing but a placeholder. */
export function findStubs(file: Syntax.SourceFile, subjects: Subject[]): string[] {
  const statements = [...file.statements, ...swallowedBy(file.statements.at(-1))];
  const isUntouched = (subject: Subject): boolean => {
    const bodies = bodiesOf(statements, subject);
    return bodies.length > 0 && bodies.every((body) => isStub(body, file));
  };
  return subjects.filter(isUntouched).map(({ task }) => task);
}

function isStub(body: Syntax.Block, file: Syntax.SourceFile): boolean {
  const [first, second] = body.statements;
  // The parser also finds no statement in text that it skips, or after a comment that never ends.
  if (first === undefined) return /^\{\s*\}$/.test(codeLines(body.getText(file)).join(""));
  const isPlaceholder =
    ts.isThrowStatement(first) || /^return( (false|0|-1|null|undefined|""|''|\[\]|\{\}))?;?$/.test(first.getText(file));
  return second === undefined && isPlaceholder && body.getText(file).includes("TODO");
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

/** Of the function, of the one method, or of every method of the class. */
function bodiesOf(statements: Syntax.Node[], subject: Subject): Syntax.Block[] {
  const type = statements.filter(ts.isClassDeclaration).find(({ name }) => name?.text === subject.class);
  const declarations = subject.class
    ? (type?.members.filter(ts.isMethodDeclaration) ?? [])
    : statements.filter(ts.isFunctionDeclaration);
  const wanted = subject.function ?? subject.method;
  return declarations.flatMap(({ name, body }) => {
    const isWanted = wanted === undefined || (name !== undefined && ts.isIdentifier(name) && name.text === wanted);
    return body && isWanted ? [body] : [];
  });
}
