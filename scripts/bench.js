// `npm run bench` runs every benchmark of `tests/bench`; `npm run bench -- NAME...` runs those that are named.
// With the word `short` among them, the largest classes are smaller and each measurement is repeated less often.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const words = process.argv.slice(2);
if (words.includes("short")) process.env.BENCH_SHORT = "1";
// Loading extra certificates slows the start of every Node process, which would hurt the baselines most.
process.env.BENCH_CERTIFICATES = process.env.NODE_EXTRA_CA_CERTS ?? "";
delete process.env.NODE_EXTRA_CA_CERTS;
const folder = mkdtempSync(join(tmpdir(), "tiltgrade-bench-"));
process.env.BENCH_FOLDER = folder;
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

const outfile = join(process.cwd(), "node_modules", ".cache", "bench", "index.mjs");
const entryPoints = ["tests/bench/index.ts"];
await build({ entryPoints, outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
const { BENCHMARKS } = await import(pathToFileURL(outfile).href);

const all = Object.keys(BENCHMARKS);
const named = words.filter((word) => word !== "short");
const unknown = named.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log("| Name | Work | Measured | Target | Met |\n|---|---|---|---|---|");
for (const name of named.length > 0 ? named : all) {
  try {
    for (const { work, measured, target, met } of [await BENCHMARKS[name]()].flat()) {
      console.log(`| ${name} | ${work} | ${measured} | ${target} | ${met ? "yes" : "NO"} |`);
      if (!met) process.exitCode = 1;
    }
  } catch (error) {
    console.error(`The benchmark "${name}" could not be measured.`, error);
    process.exitCode = 1;
  }
}
