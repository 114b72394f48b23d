// The worker that runs TypeScript submissions to an exercise of the default binding.
import { serveTypeScript } from "../../runners/typescript/runner.js";
import { CALLS_DRIVER } from "./driver.js";

serveTypeScript(CALLS_DRIVER);
