import type { Block, Node, SourceFile } from "typescript/ast";
import {
  isClassDeclaration,
  isExportKeyword,
  isFunctionDeclaration,
  isIdentifier,
  isMethodDeclaration,
  isThrowStatement,
} from "typescript/ast/is";
import { codeLines } from "../../../source/masking.js";
import type { Subject } from "../../protocol.js";

/** The tasks on which no work has been done: the body is empty, or holds a TODO and nothing but a placeholder. */
export function findStubs(file: SourceFile, subjects: Subject[]): string[] {
  const statements = [...file.statements, ...swallowedBy(file.statements.at(-1))];
  const isUntouched = (subject: Subject): boolean => {
    const bodies = bodiesOf(statements, subject);
    return bodies.length > 0 && bodies.every((body) => isStub(body, file));
  };
  return subjects.filter(isUntouched).map(({ task }) => task);
}

function isStub(body: Block, file: SourceFile): boolean {
  const [first, second] = [body.statements.at(0), body.statements.at(1)];
  // The parser also finds no statement in text that it skips, or after a comment that never ends.
  if (first === undefined) return /^\{\s*\}$/.test(codeLines(body.getText(file)).join(""));
  const isPlaceholder =
    isThrowStatement(first) || /^return( (false|0|-1|null|undefined|""|''|\[\]|\{\}))?;?$/.test(first.getText(file));
  return second === undefined && isPlaceholder && body.getText(file).includes("TODO");
}

/** After an unclosed brace, the parser takes the rest of the file for a part of that function. */
function swallowedBy(node: Node | undefined): Node[] {
  const found: Node[] = [];
  for (let last = node; last !== undefined; ) {
    const children: Node[] = [];
    last.forEachChild((child) => void children.push(child));
    found.push(...children.filter(isExported));
    last = children.at(-1);
  }
  return found;
}

function isExported(node: Node): boolean {
  return (isClassDeclaration(node) || isFunctionDeclaration(node)) && node.modifiers?.some(isExportKeyword) === true;
}

/** Of the function, of the one method, or of every method of the class. */
function bodiesOf(statements: Node[], subject: Subject): Block[] {
  const type = statements.filter(isClassDeclaration).find(({ name }) => name?.text === subject.class);
  const declarations = subject.class
    ? [...(type?.members ?? [])].filter(isMethodDeclaration)
    : statements.filter(isFunctionDeclaration);
  const wanted = subject.function ?? subject.method;
  return declarations.flatMap(({ name, body }) => {
    const isWanted = wanted === undefined || (name !== undefined && isIdentifier(name) && name.text === wanted);
    return body && isWanted ? [body] : [];
  });
}
