// QuickJS through its raw interface. The sandbox is given no host function at all: the host calls in, and reads memory.
// No value is ever freed, because each run starts by putting the whole heap back as it was.
import { readFileSync } from "node:fs";
import type * as ffi from "@jitl/quickjs-ffi-types";
import loadModule from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";
import { packagePath } from "../../common/package.js";
import { firstInterpret } from "../serve.js";
import type { Encoded } from "./driver.js";
import { type Image, loadImage } from "./images.js";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.js";

const PAGES_PER_MIB = 16;
const INITIAL_MIB = 16;
export const MEMORY_CAP_MIB = 64;
/** Far below the stack of the thread that runs it, so that QuickJS notices deep recursion first. */
const STACK_BYTES = 1024 * 1024;

export type Value = ffi.JSValuePointer;
export type Completion = { ok: true; value: Value } | { ok: false; thrown: Value };

interface Base extends Image {
  context: ffi.JSContextPointer;
  driver: Value;
}

let compiled: WebAssembly.Module | undefined;
let base: Base | undefined;

export class Machine {
  /** Called about every 10,000 jumps and calls. True ends the running code with an error that it cannot catch. */
  onTick: () => boolean = () => false;
  private used = false;
  private readonly api: QuickJSFFI;
  readonly base: Base;

  private constructor(
    private readonly module: ffi.QuickJSEmscriptenModule,
    private readonly memory: WebAssembly.Memory,
    private readonly script: string,
  ) {
    this.api = new QuickJSFFI(module);
    module.callbacks = { shouldInterrupt: () => (this.onTick() ? 1 : 0) } as unknown as ffi.EmscriptenModuleCallbacks;
    base ??= firstInterpret(() => this.resume() ?? this.boot());
    this.base = base;
    this.used = false;
  }

  /** `script` names the driver in `dist/`. A process has one driver only. */
  static async create(script: string): Promise<Machine> {
    compiled ??= new WebAssembly.Module(readFileSync(packagePath("dist", "quickjs.wasm")));
    const engine = compiled;
    // QuickJS's own memory limit lets some allocations through; this one cannot.
    const memory = new WebAssembly.Memory({
      initial: INITIAL_MIB * PAGES_PER_MIB,
      maximum: MEMORY_CAP_MIB * PAGES_PER_MIB,
    });
    const load = loadModule as unknown as (options: object) => Promise<ffi.QuickJSEmscriptenModule>;
    const module = await load({
      wasmMemory: memory,
      // Otherwise the path of this program would lie in the sandbox's memory.
      thisProgram: "quickjs",
      printErr: () => undefined,
      instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
        done(new WebAssembly.Instance(engine, imports)),
    });
    return new Machine(module, memory, script);
  }

  /** Memory never shrinks, and how far it can still grow depends on how it grew, so a grown machine is not used again. */
  get grown(): boolean {
    return this.module.HEAPU8.length > INITIAL_MIB * 2 ** 20;
  }

  get nearlyFull(): boolean {
    return this.module.HEAPU8.length > 0.9 * MEMORY_CAP_MIB * 2 ** 20;
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.module.HEAPU8);
  }

  /** Goes back to a snapshot; by default, to the driver alone. */
  restore(snapshot = this.base.snapshot): void {
    this.onTick = () => false;
    restoreSnapshot(this.module.HEAPU8, snapshot);
  }

  /** Leaves nothing of one submission for the next, even in memory that is free. */
  wipe(): void {
    if (this.used) this.module.HEAPU8.fill(0);
    this.used = false;
    this.restore();
  }

  evaluate(code: string, fileName: string, context = this.base.context): Completion {
    const [pointer, length] = this.write(code);
    const asScript = 0 as ffi.EvalDetectModule & ffi.EvalFlags;
    return this.complete(this.api.QTS_Eval(context, pointer, length, fileName, asScript, asScript), context);
  }

  /** Calls one of the driver's functions. */
  call(name: string, ...args: Value[]): Completion {
    const { context, driver } = this.base;
    const target = this.api.QTS_GetProp(context, driver, this.string(name));
    const list = this.module._malloc(4 * args.length + 4);
    new Uint32Array(this.memory.buffer, list, args.length).set(args);
    return this.complete(
      this.api.QTS_Call(context, target, driver, args.length, list as number as ffi.JSValueConstPointerPointer),
      context,
    );
  }

  string(text: string): Value {
    return this.api.QTS_NewString(this.base.context, this.write(text)[0]);
  }

  number(value: number): Value {
    return this.api.QTS_NewFloat64(this.base.context, value);
  }

  readString(value: Value): string {
    return this.module.UTF8ToString(this.api.QTS_GetString(this.base.context, value));
  }

  /** Numbers that both sides can reach: an ArrayBuffer for the driver, and a way to see them as they stand. */
  sharedNumbers(length: number): { buffer: Value; view: () => Float64Array } {
    const pointer = this.module._malloc(8 * length);
    const buffer = this.api.QTS_NewArrayBuffer(this.base.context, pointer as number as ffi.JSVoidPointer, 8 * length);
    return { buffer, view: () => new Float64Array(this.memory.buffer, pointer, length) };
  }

  /** Does what `prepare` would, from an image that the build stored. False if it stored none of these cases. */
  loadPrepared(cases: Encoded): boolean {
    this.used = true;
    return loadImage(this.module.HEAPU8, this.script, cases) !== undefined;
  }

  /** Has the driver build these cases. */
  prepare(cases: Encoded): void {
    const given = typeof cases === "string" ? this.string(cases) : this.numbers(cases);
    if (!this.call("prepare", given).ok) throw new Error("it could not prepare the cases");
  }

  private numbers(numbers: number[]): Value {
    const shared = this.sharedNumbers(numbers.length);
    shared.view().set(numbers);
    return shared.buffer;
  }

  /** Starts from the build's image, if there is one. A script is run all the same, for the sake of `firstInterpret`. */
  private resume(): Base | undefined {
    const image = loadImage(this.module.HEAPU8, this.script) as Base | undefined;
    if (image === undefined) return undefined;
    const snapshot = image.snapshot.map(({ offset, bytes }) => ({ offset, bytes: bytes.slice() }));
    this.evaluate("0", "start", image.context);
    return { ...image, snapshot };
  }

  private boot(): Base {
    const runtime = this.api.QTS_NewRuntime();
    this.api.QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    this.api.QTS_RuntimeEnableInterruptHandler(runtime);
    const context = this.api.QTS_NewContext(runtime, 0 as ffi.IntrinsicsFlags);
    const started = this.evaluate(readFileSync(packagePath("dist", this.script), "utf8"), "driver", context);
    if (!started.ok) throw new Error("the sandbox's driver did not start");
    return { snapshot: this.snapshot(), context, driver: started.value };
  }

  private write(text: string): [ffi.OwnedHeapCharPointer, number] {
    // Every call and every script passes through here.
    this.used = true;
    const length = Buffer.byteLength(text);
    const pointer = this.module._malloc(length + 1) as ffi.OwnedHeapCharPointer;
    if (pointer === 0) throw new RangeError("out of memory");
    Buffer.from(this.memory.buffer, pointer, length + 1).write(`${text}\0`);
    return [pointer, length];
  }

  private complete(value: Value, context: ffi.JSContextPointer): Completion {
    if (value === 0) throw new RangeError("out of memory");
    const thrown = this.api.QTS_ResolveException(context, value);
    return thrown === 0 ? { ok: true, value } : { ok: false, thrown };
  }
}
