// The failure that the library's types stand for where no exercise is named.
export type { Failure as DefaultFailure } from "./2048/cases/failure.js";
