// Each file here says what a command takes. What it does is in the folder above, and is loaded only when it runs.

import { EXERCISE_COMMANDS } from "../../../exercises/commands.js";
import { addBatch } from "./batch.js";
import { addCheck } from "./check.js";
import { addGrade } from "./grade.js";
import { addGradescope } from "./gradescope.js";
import { addHandout } from "./handout.js";
import { addNew } from "./new.js";
import { addReview } from "./review.js";

export const COMMANDS = [
  addGrade,
  addBatch,
  addReview,
  addCheck,
  addHandout,
  addGradescope,
  addNew,
  ...EXERCISE_COMMANDS,
];
