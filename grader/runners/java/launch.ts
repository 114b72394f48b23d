import { GraderError } from "../../common/errors.js";
import type { Launch } from "../process.js";

export async function javaLaunch(): Promise<Launch> {
  throw new GraderError("This version of tiltgrade cannot run Java.");
}
