// The benchmarks, by the names that `npm run bench -- NAME` takes. Each gives one or more rows of the table.
import { autoplayGames } from "./autoplay.bench.js";
import { canvasExport, tenfold, unchanged } from "./course.bench.js";
import { checking, explaining } from "./feedback.bench.js";
import { floor } from "./floor.bench.js";
import { sized } from "./harness.js";
import { javaClass, javaCold } from "./java.bench.js";
import { reviewPage } from "./review.bench.js";
import { similarity } from "./similarity.bench.js";
import { cold, installed, npmStart } from "./start.bench.js";
import { localTests, saveToResult } from "./student.bench.js";
import { dequeClass, endless, typescriptClass } from "./typescript.bench.js";

export const BENCHMARKS = {
  typescript: () => typescriptClass(sized(500), 8),
  "typescript-small": () => typescriptClass(sized(200), 4),
  endless: () => endless(sized(500, 200)),
  deque: () => dequeClass(sized(500)),
  cold,
  "cold-installed": installed,
  "npm-start": npmStart,
  java: () => javaClass(sized(200)),
  "java-cold": javaCold,
  watch: saveToResult,
  floor: () => floor(sized(500, 200)),
  handout: localTests,
  explaining,
  check: checking,
  unchanged: () => unchanged(sized(500)),
  canvas: () => canvasExport(sized(2500, 200)),
  similarity: () => similarity(sized(2500, 200)),
  review: () => reviewPage(sized(2500, 200)),
  tenfold: () => tenfold(sized(1000, 50)),
  autoplay: () => autoplayGames(sized(100, 20)),
};
