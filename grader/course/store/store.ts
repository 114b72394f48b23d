// Each student's files in the folder for results.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { fingerprint } from "../../common/hash.js";
import type { Result } from "../../contracts/result.js";
import { forStudent } from "../../contracts/student-view.js";
import { writeAtomically } from "../../files/write.js";
import { ENGLISH } from "../../messages/catalogue.js";
import { renderHtml } from "../../report/html.js";
import { renderJson } from "../../report/json.js";
import type { FileNames } from "../names.js";
import { OUTPUT } from "./layout.js";
import type { Lock } from "./lock.js";
import { Memory, type Saved } from "./state.js";

const TEMPORARY = /^\..*\.\d+\.tmp$/s;

export class Store {
  readonly memory: Memory;

  constructor(
    readonly out: string,
    /** They are replaced when a class that stays open gets another plan. */
    public names: Map<string, FileNames>,
    readonly lock: Lock,
    /** Whether the reports in `return/` show the cases of hidden checks. */
    private readonly showsHidden = false,
    /** The language of the reports. */
    private readonly locale = ENGLISH,
  ) {
    if (lock.wasAbandoned) this.sweep();
    this.memory = new Memory(out);
  }

  /** A student's three paths, from the folder for results and with `/`: `result.json`, `report.html` and the report in `return/`. */
  pathsOf(id: string): [string, string, string] {
    const { folder, returned } = this.names.get(id) as FileNames;
    const own = `${OUTPUT.submissions}/${folder}`;
    return [`${own}/result.json`, `${own}/report.html`, `${OUTPUT.returnFolder}/${returned}`];
  }

  returnName(id: string): string {
    return (this.names.get(id) as FileNames).returned;
  }

  /** The saved result, if it is of this work and nobody has changed it. `isWhole` says the same of its reports. */
  load(id: string, key: string): { result: Result; isWhole: boolean } | undefined {
    const saved = this.memory.saved.get(id);
    if (saved?.shown !== key) return undefined;
    const [result, ...reports] = this.pathsOf(id).map((path, index) =>
      intact(join(this.out, path), saved.hashes[index]),
    );
    const isWhole =
      reports.every(Boolean) &&
      (saved.showsHidden ?? false) === this.showsHidden &&
      (saved.locale ?? ENGLISH) === this.locale;
    return result && { result: JSON.parse(result.toString()), isWhole };
  }

  /** Writes a student's files. `result.json` comes last, so a student who has one has everything, even after a kill. */
  save(result: Result, grading: Pick<Saved, "earned" | "shown">): void {
    const paths = this.pathsOf(result.id).map((path) => join(this.out, path));
    const { locale } = this;
    const report = renderHtml(result, { locale });
    const { returned, group } = this.names.get(result.id) as FileNames;
    const sent =
      group === undefined ? result : { ...result, id: group, name: undefined, adjusted: undefined, manual: undefined };
    const shown = forStudent(sent);
    const forReturn = (): string =>
      this.showsHidden ? renderHtml(sent, { isReleased: true, locale }) : renderHtml(shown, { locale });
    const texts = [renderJson(result), report, isDeepStrictEqual(shown, result) ? report : forReturn()];
    const contents = texts.map((text) => Buffer.from(text));
    this.lock.check();
    writeAtomically(paths[1], contents[1]);
    writeAtomically(paths[2], contents[2]);
    const hashes = contents.map(fingerprint) as Saved["hashes"];
    this.memory.record({
      id: result.id,
      ...grading,
      returned,
      showsHidden: this.showsHidden || undefined,
      locale: locale === ENGLISH ? undefined : locale,
      hashes,
    });
    writeAtomically(paths[0], contents[0]);
  }

  /** Records the points of a new attempt that changes none of the student's files. */
  rememberPoints(id: string, earned: Saved["earned"]): void {
    this.memory.record({ ...(this.memory.saved.get(id) as Saved), earned });
  }

  /** Removes from `return/` the reports of earlier batches, so that nobody is sent one. `submissions/` keeps all. */
  removeStaleReports(): void {
    // Where letter case does not count, an old name can be the same file as a new one.
    const current = new Set([...this.names.values()].map(({ returned }) => returned.normalize().toLowerCase()));
    for (const name of this.memory.returned) {
      if (!current.has(name.normalize().toLowerCase()))
        rmSync(join(this.out, OUTPUT.returnFolder, name), { force: true });
    }
  }

  private sweep(): void {
    const students = namesIn(join(this.out, OUTPUT.submissions)).map((name) => join(OUTPUT.submissions, name));
    for (const folder of [".", OUTPUT.state, OUTPUT.returnFolder, ...students].map((each) => join(this.out, each))) {
      for (const name of namesIn(folder)) if (TEMPORARY.test(name)) rmSync(join(folder, name), { force: true });
    }
  }
}

function intact(path: string, hash: string): Buffer | undefined {
  try {
    const content = readFileSync(path);
    return fingerprint(content) === hash ? content : undefined;
  } catch {
    return undefined;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
