// `npm run test:windows`. These tests need a package registry and Wine, so `npm test` leaves them out.
import { defineConfig } from "vitest/config";
import { SETTINGS } from "../../vitest.config.js";

export default defineConfig({ test: { ...SETTINGS, include: ["tests/windows/*.windows.ts"], hookTimeout: 900_000 } });
