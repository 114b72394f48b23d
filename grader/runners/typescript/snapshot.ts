// Copying memory back is far cheaper than making a context, loading the driver and building a thousand cases.

/** The parts of memory that are in use: the static data at its start, and the heap above the stack. */
export type Snapshot = { offset: number; bytes: Uint8Array }[];

const BLOCK = 32 * 1024;
const ZEROS = Buffer.alloc(BLOCK);
/** More than the static data, and less than where the stack, which lies between it and the heap, is ever used. */
const STATIC_BYTES = 8 * BLOCK;

/** Memory above the heap has to be zero, as it is in a new or wiped machine. */
export function takeSnapshot(memory: Uint8Array): Snapshot {
  const isUsed = (offset: number): boolean => !ZEROS.equals(memory.subarray(offset, offset + BLOCK));
  let start = STATIC_BYTES;
  while (!isUsed(start)) start += BLOCK;
  let end = memory.length;
  while (!isUsed(end - BLOCK)) end -= BLOCK;
  return [
    { offset: 0, bytes: memory.slice(0, STATIC_BYTES) },
    { offset: start, bytes: memory.slice(start, end) },
  ];
}

export function restoreSnapshot(memory: Uint8Array, snapshot: Snapshot): void {
  for (const { offset, bytes } of snapshot) memory.set(bytes, offset);
}
