// npm runs this before it packs or installs the project. For a global install it has not installed the build's tools.
import { existsSync } from "node:fs";

const hasTools = existsSync(new URL("../node_modules/ajv", import.meta.url));
const {
  npm_config_ignore_scripts,
  npm_config_global,
  npm_config_install_links,
  _PACOTE_NO_PREPARE_: isFromGit,
} = process.env;

// npm 10 runs this even under `npm pack --ignore-scripts`, when something may be using the build.
if (npm_config_ignore_scripts === "true" && existsSync(new URL("../dist", import.meta.url))) process.exit(0);

// Otherwise npm links to its temporary clone, deletes that, and fails with a message about some missing file.
if (!hasTools && isFromGit && npm_config_global === "true" && npm_config_install_links !== "true") {
  console.error('To install tiltgrade globally from git, add --install-links to "npm install --global".');
  process.exit(2);
}
await import(hasTools ? "./build.js" : "./setup.js");
