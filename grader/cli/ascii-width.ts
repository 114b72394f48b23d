/** Stands in for `string-width` in the build. Help is ASCII, and Unicode's tables would cost every run 50 ms. */
export default function width(text: string): number {
  return text.length;
}
