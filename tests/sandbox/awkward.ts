// Right solutions with habits that must cost nothing. The handout's tests are held to the same.
import { edited, REFERENCE, startingWith } from "../support/sources.js";

const WITH_BOARD = edited("import type { Board }", "import { Board }");
const guarded = (imports: string, isMain: string) =>
  `${imports}\n${REFERENCE}\nif (${isMain}) throw new Error("main");`;
const inTilt = (imports: string, code: string) => `${imports}\n${startingWith("tilt", code)}`;
const URLS = 'import { fileURLToPath, pathToFileURL } from "node:url"; import path from "path";';

/** These give no warning at all. */
export const QUIET = {
  "main-by-path": guarded(URLS, "path.resolve(process.argv[1]) === fileURLToPath(import.meta.url)"),
  "main-by-url": guarded(URLS, "import.meta.url === pathToFileURL(process.argv[1]).href"),
  "main-by-name": guarded(URLS, "path.basename(process.argv[1], '.ts') === path.parse(__filename).name"),
  "main-by-text": guarded("", "import.meta.url === `file://${process.argv[1]}`"),
  "main-by-new-url": guarded("", "new URL(import.meta.url).pathname === process.argv[1]"),
  "main-by-meta": guarded("", "import.meta.main || import.meta.vitest || import.meta.filename === process.argv[1]"),
  "main-by-require": guarded("", "require.main === module || !module.parent"),
  "node-console": inTilt('import console, { log } from "node:console";', "log(side); console.table([1]);"),
  "node-util": inTilt(
    'import { format, inspect, isDeepStrictEqual } from "node:util"; import { EOL } from "node:os";',
    'if (format("%s!", 1) !== "1!" || isDeepStrictEqual([1], ["1"])) return false; console.log(inspect(this), EOL);',
  ),
  "node-timing": inTilt(
    'import { performance } from "node:perf_hooks"; import process, { hrtime } from "node:process";',
    "console.log(performance.now(), hrtime.bigint(), process.memoryUsage().heapUsed);",
  ),
  "node-assert": inTilt(
    'import assert, { strict } from "node:assert"; import { deepEqual } from "assert/strict";',
    `const maybe: Side | null = [side, null][0]; assert(maybe !== null); assert.ok(maybe.length); assert.equal(1, "1");
    deepEqual({ rows: this.board.toRows(), seen: new Set([[1]]) }, { seen: new Set([[1]]), rows: this.board.toRows() });
    strict.notEqual(1, "1"); strict.notDeepEqual([1], [1, 2]); assert.throws(() => deepEqual(new Map([[1, 2]]), new Map([[1, 3]])));`,
  ),
  "node-events": inTilt(
    'import { EventEmitter } from "node:events";',
    'let heard = 0; const all = new EventEmitter().once("tilt", () => heard++); all.emit("tilt"); all.emit("tilt"); if (heard !== 1) return false;',
  ),
  "web-globals": inTilt(
    'import { Console } from "node:console"; let isChecked = false;',
    `if (!isChecked) {
      const target = new EventTarget();
      const found = [Buffer.from("é2048").toString("base64"), atob(btoa("tilt")), Buffer.from("ff00", "hex").join(),
        new TextDecoder().decode(new TextEncoder().encode("é")), new Intl.NumberFormat().format(1234567.1234), crypto.randomUUID().length];
      target.addEventListener("tilt", (event) => found.push(event.detail));
      target.dispatchEvent(new CustomEvent("tilt", { detail: "heard" }));
      new Console(process.stderr).log(Error.captureStackTrace({}));
      if (found.join(" ") !== "w6kyMDQ4 tilt 255,0 é 1,234,567.1234 36 heard") throw new Error(found.join(" "));
      isChecked = true;
    }`,
  ),
  "node-test": `import test from "node:test";\n${REFERENCE}\ntest("mine", () => { throw new Error("run"); });`,
  "default-class": edited("export class Model", "export default class Model"),
  "default-nameless-class": edited("export class Model", "export default class"),
  "default-function": edited("export function maxTileExists", "export default function maxTileExists"),
  "default-object": `${REFERENCE.replaceAll("export ", "")}\nexport default { emptySpaceExists, maxTileExists, atLeastOneMoveExists, Model };`,
  "table-on-first-use": inTilt(
    "let table: number[] | undefined;",
    "table ??= Array.from({ length: 2 ** 16 }, (_, line) => [0, 4, 8, 12].map((at) => (line >> at) & 15).filter((cell) => cell > 0).length);",
  ),
  "logs-its-moves": startingWith(
    "tilt",
    "const { move } = Object.getPrototypeOf(this.board); this.board.move = (...all) => { console.log(all); return move.apply(this.board, all); };",
  ),
  fenced: `\`\`\`ts\n${REFERENCE}\`\`\`\n`,
  "fenced-among-words": `Here's the file:\n\n~~~typescript\n${REFERENCE}~~~\nTry it so:\n\`\`\`sh\nnpm test\n\`\`\`\n`,
  "fenced-piece": startingWith("tilt", "\n```ts\nconsole.log(side);\n```\n"),
  "fence-in-comment-and-banner": `/*\n\`\`\`\nnot code\n\`\`\`\n*/\n${REFERENCE}\nconsole.log(\`\n~~~~\nwords\n~~~~\n\`);`,
  "awaits-main": `${REFERENCE}\nasync function main() { console.log("é"); }\nawait main();`,
  "awaits-import": inTilt('const { Tile } = await import("./tile.js");', "new Tile(2, 0, 0);"),
};

/** Each has one statement that fails, on the line that is marked. */
export const TRIALS = {
  throws: `${REFERENCE}\nthrow 1; // trial`,
  loops: `${REFERENCE}\nwhile (true) {} // trial`,
  "do-loops": `${REFERENCE}\ndo console.log(1); // trial\nwhile (true);`,
  "eats-memory": `${REFERENCE}\nconst all: number[][] = [];\nfor (;;) all.push(new Array(1e5).fill(1)); // trial`,
  "bad-board": `${WITH_BOARD}\nconst board = Board.fromRows([[2, 2], [2]]); // trial\nconst model = new Model(board);\nmodel.tilt(Side.NORTH);`,
  "before-the-class": edited("/** A board and", "console.log(maxTileExists(null!)); // trial\n/** A board and"),
  "before-a-table": `const SIZES: number[] = [];\nJSON.parse( // trial\n\`\nnot\n\`);\nfor (const size of [2]) SIZES.push(size);\n${startingWith("tilt", "SIZES[0].toFixed();")}`,
  "fails-an-assertion": `import assert from "node:assert";\n${REFERENCE}\nassert.strictEqual(MAX_PIECE, 1024); // trial`,
};

export const AWKWARD = {
  ...QUIET,
  ...TRIALS,
  "many-endless-trials": `${REFERENCE}\n${"for (;;);\n".repeat(30)}`,
  "reads-a-file-if-main": guarded(
    'import { realpathSync } from "node:fs";',
    "realpathSync(process.argv[1]) === __filename",
  ),
  "old-decorator": `function logged(_: object, name: string, descriptor: PropertyDescriptor) { console.log(name, descriptor.value.length); }\n${edited("  tilt(side", "  @logged tilt(side")}`,
};

export const NEEDS_WHAT_FAILED = `const TABLE = JSON.parse("{");\n${startingWith("tilt", "TABLE.rows;")}`;
