// Snapshots of the sandbox's memory that the build has stored: with a driver loaded, and with an exercise's default cases
// prepared. They only save time. A runner that finds none does the same work itself, and comes to the same memory.
import { createHash, type Hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../../common/package.js";
import { writeAtomically } from "../../files/write.js";
import type { Encoded } from "./driver.js";
import type { Snapshot } from "./snapshot.js";

/** Memory with the driver loaded, and the addresses that go with it. They are the same in every instance. */
export interface Image {
  snapshot: Snapshot;
  context: number;
  driver: number;
}

/** The file begins with four numbers: the two addresses, the length of the static data, and the place of the heap. */
const HEADER_BYTES = 16;

const contents = new Map<string, Hash>();

/** `script` names the driver. Without `cases`, it is the image of the driver alone. */
export function readImage(script: string, cases?: Encoded): Image | undefined {
  const path = pathOf(script, cases);
  if (!existsSync(path)) return undefined;
  const file = readFileSync(path);
  const [context, driver, staticBytes, heapOffset] = [0, 4, 8, 12].map((at) => file.readUInt32LE(at));
  const snapshot = [
    { offset: 0, bytes: file.subarray(HEADER_BYTES, HEADER_BYTES + staticBytes) },
    { offset: heapOffset, bytes: file.subarray(HEADER_BYTES + staticBytes) },
  ];
  return { snapshot, context, driver };
}

export function writeImage({ snapshot: [data, heap], context, driver }: Image, script: string, cases?: Encoded): void {
  const header = Buffer.alloc(HEADER_BYTES);
  [context, driver, data.bytes.length, heap.offset].forEach((number, at) => void header.writeUInt32LE(number, 4 * at));
  writeAtomically(pathOf(script, cases), Buffer.concat([header, data.bytes, heap.bytes]));
}

/** An image is named for all that it was made from, so it cannot be taken for that of another engine or other cases. */
function pathOf(script: string, cases: Encoded = ""): string {
  const read = (name: string): Buffer => readFileSync(packagePath("dist", name));
  const hash = contents.get(script) ?? createHash("sha256").update(read("quickjs.wasm")).update(read(script));
  contents.set(script, hash);
  const name = hash.copy().update(typeof cases === "string" ? cases : new Float64Array(cases));
  return packagePath("dist", "prebuilt", `${name.digest("hex").slice(0, 32)}.bin`);
}
