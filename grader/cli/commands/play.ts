import type { Argv } from "yargs";

/** Not built yet, so it adds no command. */
export function addPlay(_cli: Argv): void {}
