// Built into a handout's tests/support/guest.js: the surroundings that a submission has in the sandbox.
import { Board } from "../../../../skeleton/src/board.js";
import { Side } from "../../../../skeleton/src/side.js";
import { installGlobals } from "../../../runners/typescript/guest/globals.js";

export { define, load } from "../../../runners/typescript/guest/modules.js";
export { listen, printed } from "../../../runners/typescript/guest/printing.js";
export { Board };

installGlobals();
// Node has these and the sandbox does not.
for (const name of ["Atomics", "WebAssembly"]) Reflect.deleteProperty(globalThis, name);
Object.freeze(Side);
