import { createHash } from "node:crypto";

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** Short, for telling whether something has changed. */
export function fingerprint(data: string | Uint8Array): string {
  return sha256(data).slice(0, 32);
}
