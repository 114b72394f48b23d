// Undoes the compression of a tar archive. The first bytes say which it is, since names often say otherwise.
import { createGunzip } from "node:zlib";
import unbzip2 from "unbzip2-stream";
import xz from "xz-decompress";

/** Takes the next piece of the unpacked bytes. It stops the unpacking by throwing. */
type Sink = (piece: Uint8Array) => void;

/** Each compression by its first bytes. */
const DECOMPRESSORS: [string, (packed: Buffer, sink: Sink) => Promise<void>][] = [
  ["\x1f\x8b", (packed, sink) => drain(createGunzip().end(packed), sink)],
  ["\xfd7zXZ\0", (packed, sink) => drain(new xz.XzReadableStream(streamOf(packed)), sink)],
  ["BZh", bunzip],
];

/** Bytes that are not compressed go to the sink as they are. */
export async function decompress(packed: Buffer, sink: Sink): Promise<void> {
  const found = DECOMPRESSORS.find(([start]) => packed.toString("latin1", 0, start.length) === start);
  return found ? found[1](packed, sink) : sink(packed);
}

async function drain(pieces: AsyncIterable<Uint8Array>, sink: Sink): Promise<void> {
  for await (const piece of pieces) sink(piece);
}

function streamOf(bytes: Uint8Array): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
}

/** This stream cannot be paused, so it is listened to: an error from the sink is the only thing that stops it. */
function bunzip(packed: Buffer, sink: Sink): Promise<void> {
  return new Promise((resolve, reject) => {
    unbzip2().on("data", sink).on("error", reject).on("end", resolve).end(packed);
  });
}
