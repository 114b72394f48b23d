// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requireSuitableNode } from "../grader/common/node-version.js";
import { inTurn, isBuilt } from "./builds.js";
import { buildId, root } from "./sources.js";

const INSTALLED_FROM = join(root, "node_modules", ".installed-from");

/**
 * Its output goes to standard error, which keeps standard output for the command that follows.
 * @param {string} command
 * @param {string[]} args
 */
function run(command, args) {
  const shell = process.platform === "win32" && command === "npm";
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], shell });
  if (status === 0) return;
  console.error(`Set-up failed at: ${command} ${args.join(" ")}`);
  process.exit(3);
}

function lockHash() {
  return createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
}

function isInstalled() {
  return existsSync(INSTALLED_FROM) && readFileSync(INSTALLED_FROM, "utf8") === lockHash();
}

function install() {
  // `npm ci` would first empty node_modules, from which a running command loads esbuild and TypeScript.
  const command = existsSync(join(root, "node_modules", "esbuild")) ? ["install", "--no-save"] : ["ci"];
  run("npm", [...command, "--global=false", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  writeFileSync(INSTALLED_FROM, lockHash());
}

requireSuitableNode();
if (!isInstalled() || !isBuilt(buildId())) {
  await inTurn(() => {
    if (!isInstalled()) install();
    if (!isBuilt(buildId())) run(process.execPath, [join(root, "scripts", "build.js")]);
  });
}
