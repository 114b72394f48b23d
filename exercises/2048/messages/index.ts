// The sentences that only 2048 has.
import { addCatalogue } from "../../../grader/messages/catalogue.js";
import english from "./en.json" with { type: "json" };

export type Code = keyof typeof english;

export const { say, worded, coded } = addCatalogue(english);
