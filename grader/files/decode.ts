import { isUtf8 } from "node:buffer";
import { decodeLegacy } from "./legacy-encodings.js";

/**
 * Reads bytes as text, with `\n` for every kind of line end. `legacyEncoding` is for bytes that are neither UTF-8 nor
 * UTF-16, and is guessed if it is not given.
 */
export function decodeText(bytes: Uint8Array, legacyEncoding?: string): string {
  const unicode = unicodeEncodingOf(bytes);
  const text = unicode ? new TextDecoder(unicode).decode(bytes) : decodeLegacy(bytes, legacyEncoding);
  return text.replace(/^\ufeff+/, "").replace(/\r\r?\n?/g, (end) => (end === "\r\r" ? "\n\n" : "\n"));
}

/** Undefined where the bytes are in a legacy encoding. */
export function unicodeEncodingOf(bytes: Uint8Array): string | undefined {
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb;
  return utf16Order(bytes) ?? (hasUtf8Mark || isUtf8(bytes) ? "utf-8" : undefined);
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
