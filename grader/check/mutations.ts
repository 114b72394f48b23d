// The small slips that a mutant is made of: operators, bounds, constants and dropped statements.
import { Node, SyntaxKind } from "ts-morph";

/** Text to put in place of a node. */
export type Mutation = [node: Node, replacement: string];

const OPERATORS: Record<string, string[] | undefined> = {
  "<": ["<="],
  "<=": ["<"],
  ">": [">="],
  ">=": [">"],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "<<": [">>"],
  "+=": ["="],
  "||=": ["="],
};

const DROPPABLE = [
  SyntaxKind.ExpressionStatement,
  SyntaxKind.IfStatement,
  SyntaxKind.BreakStatement,
  SyntaxKind.ContinueStatement,
];

export function mutationsOf(node: Node): Mutation[] {
  if (Node.isBinaryExpression(node)) {
    const operator = node.getOperatorToken();
    return (OPERATORS[operator.getText()] ?? []).map((other) => [operator, other]);
  }
  return replacementsOf(node).map((replacement) => [node, replacement]);
}

function replacementsOf(node: Node): string[] {
  if (Node.isNumericLiteral(node)) return [String(node.getLiteralValue() === 1 ? 0 : node.getLiteralValue() + 1)];
  if (Node.isTrueLiteral(node)) return ["false"];
  if (Node.isFalseLiteral(node)) return ["true"];
  if (Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.ExclamationToken) {
    return [node.getOperand().getText()];
  }
  if (Node.isPropertyAccessExpression(node) && node.getName() === "size") return [`(${node.getText()} - 1)`, "4"];
  // Printing is never graded, so to drop it proves nothing.
  return DROPPABLE.includes(node.getKind()) && !node.getText().startsWith("console.") ? [";"] : [];
}
