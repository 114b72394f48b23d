// A copy of a program that notes the lines that it runs. Only the runs that explain a failure use it.
// A note is a plain assignment, with no call and no jump, so the copy takes as many steps as the program.
import { type AnyNode, type Options, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { LINES_PER_FILE, MAX_TRAIL } from "../protocol.js";
import type { Place } from "./driver.js";
import { type CompiledFile, fileNameOf, locate, type Program } from "./program.js";
import { PROGRESS, PROGRESS_LENGTH } from "./top-level.js";

// The notes go into the numbers that a file's factory is given, which the host can read even after an endless loop.
/** How many lines have been noted. It serves as a clock. */
const CLOCK = PROGRESS_LENGTH;
/** The latest lines, in a ring. */
const RING = CLOCK + 1;
/** For each loop, the clock when it was last entered and when it last went round. */
const LOOPS = RING + MAX_TRAIL;

const SYNTAX: Options = { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true };
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const HOLDS_STATEMENTS = /^(BlockStatement|StaticBlock|SwitchCase)$/;
/** An endless loop has gone round for at least this share of the time, and within this share of the end. */
const ENDLESS_SHARE = 0.1;

export class TrailedProgram {
  readonly program: Program;
  private readonly loops: Place[] = [];

  constructor(private readonly original: Program) {
    const files = original.files.map((file, index) => (file.map ? this.withNotes(file, index) : file));
    this.program = { ...original, files };
  }

  /** How many numbers the notes need. */
  get length(): number {
    return LOOPS + 2 * this.loops.length;
  }

  clear(numbers: Float64Array): void {
    numbers.fill(0, CLOCK);
  }

  /** The lines that ran since `clear`, as the protocol has them. */
  trail(numbers: Float64Array): number[] {
    const length = Math.min(numbers[CLOCK], MAX_TRAIL);
    const first = numbers[CLOCK] - length;
    return Array.from({ length }, (_, at) => numbers[RING + ((first + at) % MAX_TRAIL)] | 0);
  }

  /** The loop that had been going round the longest when the steps ran out. Those inside it keep beginning anew. */
  endlessLoop(numbers: Float64Array): Place | undefined {
    const now = numbers[CLOCK];
    return this.loops
      .map((place, index) => ({ place, entered: numbers[LOOPS + 2 * index], turned: numbers[LOOPS + 2 * index + 1] }))
      .filter(({ entered, turned }) => turned - entered > now * ENDLESS_SHARE && now - turned < now * ENDLESS_SHARE)
      .sort((a, b) => a.entered - b.entered)[0]?.place;
  }

  /** No line break is added, so the source map still holds for lines. */
  private withNotes(file: CompiledFile, index: number): CompiledFile {
    const placeOf = ({ loc }: AnyNode): Place =>
      locate(this.original, `${fileNameOf(index)}:${loc?.start.line}:${(loc?.start.column ?? 0) + 1}`);
    const noteOf = (node: AnyNode): string =>
      `${PROGRESS}[${RING}+${PROGRESS}[${CLOCK}]++%${MAX_TRAIL}]=${index * LINES_PER_FILE + (placeOf(node).line ?? 0)}`;

    // Inner nodes are visited first, so what opens goes in front of what is there, and what closes goes behind it.
    const openings = new Map<number, string>();
    const closings = new Map<number, string>();
    const wrap = ({ start, end }: AnyNode, opening: string, closing: string): void => {
      openings.set(start, opening + (openings.get(start) ?? ""));
      closings.set(end, (closings.get(end) ?? "") + closing);
    };

    const entries = new Map<AnyNode, string>();
    const visit = (node: AnyNode, parent: AnyNode | undefined): void => {
      if (node.type === "ArrowFunctionExpression" && node.expression) wrap(node.body, `(${noteOf(node.body)},`, ")");
      if (LOOP.test(node.type) && "body" in node) {
        const slot = LOOPS + 2 * (this.loops.push(placeOf(node)) - 1);
        wrap(node.body as AnyNode, `{${noteOf(node)};${PROGRESS}[${slot + 1}]=${PROGRESS}[${CLOCK}];`, "}");
        entries.set(node, `${PROGRESS}[${slot}]=${PROGRESS}[${CLOCK}];`);
      }
      // A label has to stay next to its loop, so the notes go in front of the label.
      if (node.type === "LabeledStatement") entries.set(node, entries.get(node.body) ?? "");
      if (!isStatement(node) || !parent || /^(Program|LabeledStatement)$/.test(parent.type)) return;
      const notes = `${noteOf(node)};${entries.get(node) ?? ""}`;
      if (HOLDS_STATEMENTS.test(parent.type)) wrap(node, notes, "");
      else if (node.type !== "VariableDeclaration") wrap(node, `{${notes}`, "}");
    };

    try {
      fullAncestor(parse(file.code, SYNTAX), (node, _, ancestors) =>
        visit(node as AnyNode, ancestors.at(-2) as AnyNode | undefined),
      );
    } catch (error) {
      // Code that is nested too deeply to be read runs without notes.
      if (error instanceof SyntaxError || error instanceof RangeError) return file;
      throw error;
    }
    let code = "";
    let copied = 0;
    for (const offset of [...new Set([...openings.keys(), ...closings.keys()])].sort((a, b) => a - b)) {
      code += file.code.slice(copied, offset) + (closings.get(offset) ?? "") + (openings.get(offset) ?? "");
      copied = offset;
    }
    return { ...file, code: code + file.code.slice(copied) };
  }
}

function isStatement({ type }: AnyNode): boolean {
  return type === "VariableDeclaration" || (type.endsWith("Statement") && type !== "BlockStatement");
}
