// These tests reach the product as its users do: by the command, dist/index.js and schemas/. They import nothing from grader/.
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import { parse } from "csv-parse/sync";
import { afterAll } from "vitest";
import { run } from "../support/run.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist", "cli.js");
export const RELEASE = join(ROOT, "tests", "data", "release-1");

const scratch = mkdtempSync(join(tmpdir(), "tiltgrade-release-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

/** A copy of the stored files, for a command to work in. */
export function copyOfRelease() {
  const folder = newFolder();
  cpSync(RELEASE, folder, { recursive: true });
  return folder;
}

/** Runs a command line whose words are separated by spaces. */
export function tiltgrade(line: string, cwd = RELEASE, env = {}) {
  return run(process.execPath, [CLI, ...line.split(" ")], { cwd, env });
}

export const readText = (...path: string[]) => readFileSync(join(...path), "utf8");
export const readJson = (...path: string[]) => JSON.parse(readText(...path));
export const readCsv = (...path: string[]): string[][] => parse(readText(...path), { bom: true });

/** What today's schema of this name has against a value. */
export function schemaErrors(name: string, value: unknown) {
  const validate = new Ajv({ strict: false }).compile(readJson(ROOT, "schemas", `${name}.schema.json`));
  return validate(value) ? [] : validate.errors;
}

/** The path and type of every field in a value, with the items of a list taken together. */
export function fieldsOf(value: unknown, path = ""): string[] {
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  const below = Object.entries(value).flatMap(([key, each]) =>
    fieldsOf(each, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
  );
  return [...new Set(below)];
}

/** The items of `old` that `now` lacks. */
export const lost = (old: string[], now: string[]) => old.filter((each) => !now.includes(each));
