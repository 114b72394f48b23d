// Snapshots of the sandbox's memory that the build has stored: with a driver loaded, and with an exercise's default cases
// prepared. They only save time. A runner that finds none does the same work itself, and comes to the same memory.
import { createHash, type Hash } from "node:crypto";
import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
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

/**
 * Reads an image straight into the sandbox's memory, if there is one. The snapshot that it gives is a view of that memory.
 * `script` names the driver. Without `cases`, it is the image of the driver alone.
 */
export function loadImage(memory: Uint8Array, script: string, cases?: Encoded): Image | undefined {
  const path = pathOf(script, cases);
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  const file = openSync(path, "r");
  try {
    const header = fill(Buffer.alloc(HEADER_BYTES), file);
    const [context, driver, staticBytes, heapOffset] = [0, 4, 8, 12].map((at) => header.readUInt32LE(at));
    const part = (offset: number, length: number) => ({
      offset,
      bytes: fill(memory.subarray(offset, offset + length), file),
    });
    return { snapshot: [part(0, staticBytes), part(heapOffset, size - HEADER_BYTES - staticBytes)], context, driver };
  } finally {
    closeSync(file);
  }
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

/** With the next bytes of a file. One read may give fewer than it was asked for. */
function fill<T extends Uint8Array>(bytes: T, file: number): T {
  for (let filled = 0; filled < bytes.length; ) {
    const read = readSync(file, bytes.subarray(filled));
    if (read === 0) throw new Error("an image of the sandbox is cut short");
    filled += read;
  }
  return bytes;
}
