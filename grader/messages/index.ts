// The engine's own catalogue.
import { addCatalogue } from "./catalogue.js";
import english from "./en.json" with { type: "json" };

export type Code = keyof typeof english;

export const { say, worded } = addCatalogue(english);
export { sentenceOf, word } from "./catalogue.js";
