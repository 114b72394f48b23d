// `npm run test:windows`. These tests need a package registry and Wine, so `npm test` leaves them out.
import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.js";

export default defineConfig({ test: { ...usual.test, include: ["tests/windows/*.windows.ts"], hookTimeout: 900_000 } });
