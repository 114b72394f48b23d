// Built into a handout's tests/support/guest.js: the surroundings that a submission has in the sandbox.

import { Board } from "../../../skeleton/src/board.js";
import { Side } from "../../../skeleton/src/side.js";
import { Tile } from "../../../skeleton/src/tile.js";
import { installGlobals } from "../../runners/typescript/guest/globals.js";
import { givenExports } from "../../runners/typescript/guest/modules.js";
import { drawWhenPrinted } from "../../runners/typescript/guest/printing.js";

export { define, load } from "../../runners/typescript/guest/modules.js";
export { listen, printed } from "../../runners/typescript/guest/printing.js";
export { Board };

installGlobals();
Object.assign(givenExports, { "board.ts": { Board }, "tile.ts": { Tile }, "side.ts": { Side } });
drawWhenPrinted((value) => value instanceof Board);
// Node has these and the sandbox does not.
for (const name of ["Atomics", "WebAssembly"]) Reflect.deleteProperty(globalThis, name);
Object.freeze(Side);
