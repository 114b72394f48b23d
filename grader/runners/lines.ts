import type { Readable } from "node:stream";

const LINE_FEED = 0x0a;

/**
 * Hands over each whole line of a stream, as bytes and without its end. `readline` would decode every line and search it
 * with a regular expression, which for the replies of a class takes longer than reading the few that are new.
 */
export function onEachLine(stream: Readable, take: (line: Buffer) => void): void {
  let begun: Buffer[] = [];
  stream.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      const line = Buffer.concat([...begun, chunk.subarray(start, end)]);
      begun = [];
      start = end + 1;
      take(line);
    }
    if (start < chunk.length) begun.push(chunk.subarray(start));
  });
}
