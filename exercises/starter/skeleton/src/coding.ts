/** Writes each run of one letter as its length and then the letter, so that "aab" becomes "2a1b". */
export function encode(text: string): string {
  throw new Error("TODO: write encode");
}
