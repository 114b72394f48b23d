import { isUtf8 } from "node:buffer";

/** Reads bytes as text in whichever usual encoding they are, with `\n` for every kind of line end. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\ufeff+/, "")
    .replace(/\r\r?\n?/g, (end) => (end === "\r\r" ? "\n\n" : "\n"));
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  if (isUtf8(bytes) || (bytes[0] === 0xef && bytes[1] === 0xbb)) return new TextDecoder().decode(bytes);
  return (looksDoubleByte(bytes) && decodeStrictly(bytes, "gb18030", "shift_jis")) || decodeWestern(bytes);
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte order mark, ASCII in UTF-16 shows as a zero in every other byte.
  const start = bytes.subarray(0, 1024);
  const zeros = [0, 0];
  start.forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  if (zeros[1] > start.length / 4 && zeros[0] < zeros[1] / 4) return "utf-16le";
  if (zeros[0] > start.length / 4 && zeros[1] < zeros[0] / 4) return "utf-16be";
  return undefined;
}

/** In Western text an accented letter mostly stands alone; in GBK and its kin, high bytes come in runs. */
function looksDoubleByte(bytes: Uint8Array): boolean {
  let high = 0;
  let inRuns = 0;
  bytes.forEach((byte, index) => {
    if (byte < 0x80) return;
    high++;
    if (bytes[index - 1] >= 0x80 || bytes[index + 1] >= 0x80) inRuns++;
  });
  return inRuns > high * 0.7;
}

function decodeStrictly(bytes: Uint8Array, ...encodings: string[]): string | undefined {
  for (const encoding of encodings) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // Not this encoding.
    }
  }
  return undefined;
}

function decodeWestern(bytes: Uint8Array): string {
  // Streaming avoids a shortcut in some Node versions that reads Windows-1252's quotes and dashes as control codes.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}
