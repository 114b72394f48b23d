import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/data/**"],
    // Only a guard against a hang: tests start real processes, and must pass on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
