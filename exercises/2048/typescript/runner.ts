// The worker that runs TypeScript submissions to 2048.
import { serveTypeScript } from "../../../grader/runners/typescript/runner.js";
import { BOARD_DRIVER } from "./driver.js";

serveTypeScript(BOARD_DRIVER);
