// Built into a handout's tests/support/grader.js. Nothing that it imports may hold a solution.
import type * as Promised from "../../../skeleton/tests/support/grader.js";
import * as text from "../../common/text.js";
import * as wording from "../../report/wording.js";
import * as surprises from "./surprises.js";
import * as work from "./work.js";

export const readWork: typeof Promised.readWork = work.readWork;
export const withPlace: typeof Promised.withPlace = surprises.withPlace;
export const describeFailure: typeof Promised.describeFailure = wording.describeFailure;
export const picturesOf: typeof Promised.picturesOf = wording.picturesOf;
export const statusWords: typeof Promised.statusWords = wording.statusWords;
export const plainText: typeof Promised.plainText = text.plainText;
