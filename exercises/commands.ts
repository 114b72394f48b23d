// The commands that the shipped exercises add to the command line.
import { addPlay } from "./2048/play/command.js";

export const EXERCISE_COMMANDS = [addPlay];
