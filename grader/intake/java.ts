import type { SourceRules } from "./source.js";

export const JAVA: SourceRules = {
  language: "java",
  isSource: (path) => /\.java$/i.test(path),
  stem: "model",
  folder: "game2048",
  holdsTasks: (text) => /\bboolean\s+emptySpaceExists\b/.test(text),
  isUntouched: () => false,
  helpers: async () => [],
};
