// Where builds are kept, so that a new one takes nothing from a command that is running.
//
// Each build is a whole copy of the package in `.builds/`, which never changes once it is there. `npm start` runs that
// copy. `dist/` has the newest build's files, and each is replaced in one step, so none is ever missing or half written.
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { root } from "./sources.js";

const BUILDS = join(root, ".builds");
const DIST = join(root, "dist");
const ID_FILE = "build-id.txt";
/** Modules that are named for their content. A program that began before a build may still load an old one. */
const CHUNK = /^hosted[\\/]/;
const MS_TO_KEEP_CHUNKS = 60 * 60 * 1000;

/**
 * The folder of a build.
 * @param {string} id
 */
function folderOf(id) {
  return join(BUILDS, id);
}

/** @param {string} id */
export function isBuilt(id) {
  return existsSync(folderOf(id)) && existsSync(join(DIST, "cli.js")) && readIfThere(join(DIST, ID_FILE)) === id;
}

/** The folder of the newest build, which will not be removed for as long as this process lives. */
export function holdNewestBuild() {
  const folder = folderOf(readFileSync(join(DIST, ID_FILE), "utf8"));
  const mark = join(folder, `user-${process.pid}`);
  try {
    writeFileSync(mark, "");
    process.on("exit", () => rmSync(mark, { force: true }));
  } catch {
    // Nothing is removed from a checkout that is read-only.
  }
  return folder;
}

/**
 * Waits until no other process is installing or building here, and then does the work.
 * @param {() => void} work
 */
export async function inTurn(work) {
  const lock = join(BUILDS, "lock");
  mkdirSync(BUILDS, { recursive: true });
  while (!takeLock(lock)) await setTimeout(100);
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** A new folder with all of the package but an empty `dist/`. */
export function beginBuild() {
  const folder = join(BUILDS, `unfinished-${process.pid}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "dist"), { recursive: true });
  const { files } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const name of ["package.json", ...files]) {
    if (name !== "dist" && existsSync(join(root, name)))
      cpSync(join(root, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join("..", "..", "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

/**
 * Makes this the current build.
 * @param {string} folder From `beginBuild`.
 * @param {string} id
 */
export function finishBuild(folder, id) {
  const previous = folderOf(readIfThere(join(DIST, ID_FILE)) ?? id);
  writeFileSync(join(folder, "dist", ID_FILE), id);
  try {
    renameSync(folder, folderOf(id));
  } catch (error) {
    if (!existsSync(folderOf(id))) throw error;
    rmSync(folder, { recursive: true });
  }
  copyToDist(join(folderOf(id), "dist"));
  // The previous build stays too: a start may have chosen it, and not have marked it yet.
  removeUnusedBuilds([folderOf(id), previous]);
}

/** @param {string} built */
function copyToDist(built) {
  // What names other files comes after them: first the folders, then the entry points, and last the id.
  const rank = (/** @type {string} */ path) => Number(dirname(path) === ".") + Number(path === ID_FILE);
  const paths = filesIn(built).sort((a, b) => rank(a) - rank(b));
  const spare = join(BUILDS, `copy-${process.pid}`);
  for (const path of paths) {
    mkdirSync(dirname(join(DIST, path)), { recursive: true });
    copyFileSync(join(built, path), spare);
    renameSync(spare, join(DIST, path));
  }
  const isPacking = ["pack", "publish"].includes(process.env.npm_command ?? "");
  for (const path of filesIn(DIST).filter((each) => !paths.includes(each))) {
    const age = Date.now() - (statSync(join(DIST, path), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (isPacking || !CHUNK.test(path) || age > MS_TO_KEEP_CHUNKS) rmSync(join(DIST, path), { force: true });
  }
}

/** @param {string[]} kept */
function removeUnusedBuilds(kept) {
  for (const entry of readdirSync(BUILDS, { withFileTypes: true })) {
    const folder = join(BUILDS, entry.name);
    if (!entry.isDirectory() || kept.includes(folder) || !existsSync(folder)) continue;
    const users = [entry.name, ...readdirSync(folder)].flatMap(
      (name) => /^(?:user|unfinished)-(\d+)$/.exec(name)?.[1] ?? [],
    );
    if (!users.some(isRunning)) rmSync(folder, { recursive: true, force: true });
  }
}

/** @param {string} lock A file that holds its owner's process id. */
function takeLock(lock) {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (Object(error).code !== "EEXIST") throw error;
    const owner = readIfThere(lock);
    const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    // An owner that has only just made the file has not written in it yet.
    if (owner ? !isRunning(owner) : age > 5000) rmSync(lock, { force: true });
    return false;
  }
}

/** @param {string} pid */
function isRunning(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return Object(error).code === "EPERM";
  }
}

/** @param {string} folder */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile());
}

/** @param {string} path */
function readIfThere(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}
