import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/data/**"],
    // By default one core is left free, which on two cores halves the speed.
    maxWorkers: Math.min(4, availableParallelism()),
    // Only a guard against a hang: tests start real processes, and must pass on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
