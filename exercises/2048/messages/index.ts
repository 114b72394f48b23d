// The sentences that are about 2048. One whose code is an engine's after `2048.` stands in for that one in reports.
import { addCatalogue } from "../../../grader/messages/catalogue.js";
import english from "./en.json" with { type: "json" };

export type Code = keyof typeof english;

export const { say, worded, coded } = addCatalogue(english);
