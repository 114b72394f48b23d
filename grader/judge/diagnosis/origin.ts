// Where a value came from: follows a trail backwards, through variables and into helpers.
import { functionOf, type Statement } from "./statements.js";

/** Through how many variables and helpers a value is followed. */
const MAX_STEPS = 8;
const ASSIGNMENT =
  /^(?:[\w$<>[\]]+ )*(?:this\.|\+\+|--)?([\w$]+)(?:\[.*?\])*(?: ?:[^=]*)? ?(?:(?:[-+*|&]|\|\||&&)?=(?!=) ?(.*)|\+\+|--|\.add\(.*|(?<=^[-+]{2}[\w$]+))$/;
/** A variable that is returned, assigned or tested, alone or as a count above 0. */
const WHOLE_VARIABLE =
  /(?:^if ?\(|^return \(?|^[^=]*[^!=<>]= ?)(?:this\.)?([a-zA-Z_$][\w$]*)(?: ?> ?0| ?== ?true)?\)?$/;
/** A call that is returned, assigned or tested, alone or beside `||`. */
const WHOLE_CALL =
  /(?:^if ?\(|^return |[=|] ?)(?:this\.)?([\w$]+) ?\((?:[^()]|\([^()]*\))*\)(?: ?===? ?true)?\)?(?: ?\|\| ?[\w$]+)?$/;

/** The variable that a statement changes, or one of whose elements it changes, and the value if it is given one. */
export function assignmentOf({ kind, code }: Statement): { name: string; value?: string } | undefined {
  const [, name, value] = (kind === "plain" && ASSIGNMENT.exec(code)) || [];
  return name === undefined ? undefined : { name, value };
}

/** The `return` by which the function of this name was left last. */
export function returnOf(trail: Statement[], name: string): Statement | undefined {
  const last = trail.findLast((statement) => (statement.name ?? functionOf(statement)?.name) === name);
  return last && (last.name === name || /^return\b/.test(last.code)) ? last : undefined;
}

/** The statement that decided the `true` or the `false` which the function of this name returned. */
export function originOfAnswer(trail: Statement[], name: string, answer: boolean): Statement | undefined {
  const returned = returnOf(trail, name);
  return returned && originOf(returned, trail, answer, MAX_STEPS);
}

function originOf(statement: Statement, trail: Statement[], answer: boolean, steps: number): Statement {
  if (steps === 0) return statement;
  const before = trail.slice(0, trail.lastIndexOf(statement));
  // A constant is decided by the condition that it stands under.
  const isConstant = /(^return|[^!=]=) ?(true|false)$/.test(statement.code);
  const source = isConstant ? (statement.parent?.kind === "branch" ? statement.parent.code : "") : statement.code;

  const variable = WHOLE_VARIABLE.exec(source)?.[1];
  if (variable !== undefined) {
    const assigned = lastAssignment(variable, before, statement, answer);
    return assigned ? originOf(assigned, before, answer, steps - 1) : statement;
  }
  const helper = WHOLE_CALL.exec(source)?.[1];
  // A helper's own lines come after the line that calls it, and so before a constant that depends on it.
  const upTo = isConstant && statement.line !== statement.parent?.line ? before : trail;
  const returned = helper === undefined ? undefined : returnOf(upTo, helper);
  return returned && returned !== statement ? originOf(returned, upTo, answer, steps - 1) : statement;
}

/** The last statement that can have given the answer to a variable which `reader` reads. */
function lastAssignment(name: string, trail: Statement[], reader: Statement, answer: boolean): Statement | undefined {
  const opposites = answer ? ["false", "0"] : ["true"];
  const assignments = trail.filter((each) => {
    const assigned = assignmentOf(each);
    return assigned?.name === name && !opposites.includes(assigned.value ?? "");
  });
  // Another function may have a variable of the same name, so it counts only where the variable is a field.
  return assignments.findLast((each) => functionOf(each) === functionOf(reader)) ?? assignments.at(-1);
}
