// npm runs this before it packs or installs the project. For a global install it has not installed the build's tools.
import { existsSync } from "node:fs";

const hasTools = existsSync(new URL("../node_modules/ajv", import.meta.url));
await import(hasTools ? "./build.js" : "./setup.js");
