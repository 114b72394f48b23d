import { createRequire } from "node:module";
import type { ts as Syntax } from "ts-morph";
import type { JsonPath } from "../files/schema-errors.js";

/** The line of an exercise.ts on which a setting stands; or, if it is worked out elsewhere, the nearest that leads to it. */
export function lineOfSetting(text: string, place: JsonPath): number {
  // The compiler is slow to load, and is needed only once there is a mistake to report.
  const { ts }: typeof import("ts-morph") = createRequire(import.meta.url)("ts-morph");
  const file = ts.createSourceFile("exercise.ts", text, ts.ScriptTarget.Latest, true);
  const constants = file.statements
    .filter(ts.isVariableStatement)
    .flatMap((each) => [...each.declarationList.declarations]);

  const literalBehind = (node: Syntax.Node | undefined, depth = 0): Syntax.Node | undefined => {
    if (node === undefined || depth > 10) return undefined;
    if (ts.isPropertyAssignment(node)) return literalBehind(node.initializer, depth + 1);
    if (ts.isShorthandPropertyAssignment(node)) return literalBehind(node.name, depth + 1);
    if (ts.isIdentifier(node))
      return literalBehind(constants.find(({ name }) => name.getText() === node.text)?.initializer, depth + 1);
    if (ts.isCallExpression(node))
      return node.expression.getText() === "defineExercise" ? literalBehind(node.arguments[0], depth + 1) : node;
    return ts.isExportAssignment(node) || ts.isAsExpression(node) || ts.isSatisfiesExpression(node)
      ? literalBehind(node.expression, depth + 1)
      : node;
  };
  const partOf = (node: Syntax.Node | undefined, part: string | number): Syntax.Node | undefined => {
    if (node && ts.isArrayLiteralExpression(node)) return node.elements[Number(part)];
    if (!node || !ts.isObjectLiteralExpression(node)) return undefined;
    return node.properties.find(({ name }) => name?.getText().replace(/^["']|["']$/g, "") === String(part));
  };

  let found: Syntax.Node | undefined = file.statements.find(ts.isExportAssignment);
  for (const part of place) {
    const inner = partOf(literalBehind(found), part);
    if (inner === undefined) break;
    found = inner;
  }
  return file.getLineAndCharacterOfPosition(found?.getStart() ?? 0).line + 1;
}
