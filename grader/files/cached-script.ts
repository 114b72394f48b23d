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

const SEAL_BYTES = 32;

export class CachedScript {
  private readonly source: Buffer;
  private readonly script: Script;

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

  /** Keeps the bytecode of every function that has been compiled so far, unless it came from the cache. */
  keep(): void {
    if (this.cache === undefined || this.script.cachedDataRejected === false || !canWrite(dirname(this.cache))) return;
    try {
      const bytecode = this.script.createCachedData();
      writeAtomically(this.cache, Buffer.concat([this.sealOf(bytecode), bytecode]));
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
      const bytecode = stored.subarray(SEAL_BYTES);
      return this.sealOf(bytecode).equals(stored.subarray(0, SEAL_BYTES)) ? bytecode : undefined;
    } catch {
      return undefined;
    }
  }

  /** V8 itself would accept bytecode that is damaged, or that was made from another source of the same length. */
  private sealOf(bytecode: Buffer): Buffer {
    const node = `${process.version} ${process.arch}`;
    return createHash("sha256").update(node).update(this.source).update(bytecode).digest();
  }
}
