// `npm run bench` runs every `tests/bench/NAME.bench.ts`; `npm run bench -- NAME...` runs those that are named.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const all = readdirSync("tests/bench").flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const names =
  process.argv.length > 2
    ? process.argv.slice(2)
    : all.sort((a, b) => Number(b === "typescript") - Number(a === "typescript"));
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

// Loading extra certificates slows the start of every Node process, which would hurt the baselines most.
delete process.env.NODE_EXTRA_CA_CERTS;
const folder = mkdtempSync(join(tmpdir(), "tiltgrade-bench-"));
process.env.BENCH_FOLDER = folder;
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log("| Work | Measured | Target | Met |\n|---|---|---|---|");
for (const name of names) {
  const outfile = join(process.cwd(), "node_modules", ".cache", "bench", `${name}.mjs`);
  const entryPoints = [`tests/bench/${name}.bench.ts`];
  await build({ entryPoints, outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
  for (const { work, measured, target, met } of await (await import(pathToFileURL(outfile).href)).measure()) {
    console.log(`| ${work} | ${measured} | ${target} | ${met ? "yes" : "NO"} |`);
    if (!met) process.exitCode = 1;
  }
}
