// `npm run test:install`. These tests need a package registry and build the project twice, so `npm test` leaves them out.
import { defineConfig } from "vitest/config";
import { SETTINGS } from "../../vitest.config.js";

export default defineConfig({ test: { ...SETTINGS, include: ["tests/install/*.install.ts"] } });
