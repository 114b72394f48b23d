// Runs a bundle from the bytecode that V8 made of it in an earlier run. Compiling is a third of a short command's work.
// Node 22 has `module.enableCompileCache` for this; Node 20 does not.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { canWrite } from "./cache-folder.js";
import { writeAtomically } from "./write.js";

/** A file begins with its seal. Then come the kinds of run that its bytecode is from, a bit each, and the bytecode. */
const SEAL_BYTES = 32;
const KINDS_BYTES = 8;
const FORMAT_VERSION = 2;

export class CachedScript {
  private readonly source: Buffer;
  private readonly script: Script;
  private kinds = 0;

  /**
   * `path` is a CommonJS file. Without `cache`, the file for its bytecode, it is simply compiled.
   * `whole` is for a process that ends by being killed: it compiles every function, and keeps them all at once.
   */
  constructor(
    private readonly path: string,
    private readonly cache: string | undefined,
    { whole = false } = {},
  ) {
    this.source = readFileSync(path);
    const cachedData = this.readBytecode();
    const isEager = whole && cachedData === undefined && cache !== undefined && canWrite(dirname(cache));
    if (isEager) setFlagsFromString("--no-lazy");
    const code = `(function (require, module, __filename, __dirname) {${this.source}\n})`;
    this.script = new Script(code, { filename: path, cachedData });
    if (this.script.cachedDataRejected) this.kinds = 0;
    if (!isEager) return;
    // V8 refuses bytecode that was kept under other flags than the next run starts with.
    setFlagsFromString("--lazy");
    this.keep();
  }

  /** Gives what the script exports. */
  run<T>(): T {
    const module = { exports: {} };
    this.script.runInThisContext()(createRequire(this.path), module, this.path, dirname(this.path));
    return module.exports as T;
  }

  /**
   * Keeps the bytecode of every function that has been compiled so far, with what the cache held.
   * Runs of one `kind`, a number below 31, call much the same functions, so only the first of each kind does this.
   */
  keep(kind = 0): void {
    const kinds = this.kinds | (1 << kind);
    if (this.cache === undefined || kinds === this.kinds || !canWrite(dirname(this.cache))) return;
    try {
      const sealed = Buffer.concat([Buffer.alloc(KINDS_BYTES), this.script.createCachedData()]);
      sealed.writeUInt32LE(kinds);
      writeAtomically(this.cache, Buffer.concat([this.sealOf(sealed), sealed]));
    } catch {
      // The next run is only as slow as this one.
    }
  }

  /** Only this user's own, since it is run with their rights. */
  private readBytecode(): Buffer | undefined {
    if (this.cache === undefined) return undefined;
    try {
      if (process.getuid && statSync(this.cache).uid !== process.getuid()) return undefined;
      const stored = readFileSync(this.cache);
      const sealed = stored.subarray(SEAL_BYTES);
      if (!this.sealOf(sealed).equals(stored.subarray(0, SEAL_BYTES))) return undefined;
      this.kinds = sealed.readUInt32LE();
      return sealed.subarray(KINDS_BYTES);
    } catch {
      return undefined;
    }
  }

  /** V8 itself would accept bytecode that is damaged, or that was made from another source of the same length. */
  private sealOf(sealed: Buffer): Buffer {
    const reader = `${process.version} ${process.arch} ${FORMAT_VERSION}`;
    return createHash("sha256").update(reader).update(this.source).update(sealed).digest();
  }
}
