import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, ROOT, runCli, tempFolder } from "../support/cli.js";
import { run } from "../support/run.js";
import { REFERENCE } from "../support/sources.js";

it("prints the package's version", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await runCli(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

describe.skipIf(process.platform !== "linux")("completion in bash", () => {
  const cwd = tempFolder({ "model.ts": REFERENCE });
  const script = `
    tiltgrade() { "$NODE" "$CLI" "$@"; }
    eval "$(tiltgrade completion)"
    COMP_WORDS=(tiltgrade "$@") COMP_CWORD=$#
    $(complete -p tiltgrade | sed 's/.*-F //; s/ .*//')
    echo "\${COMPREPLY[*]}"`;

  it.each([
    [["gra"], "grade gradescope"],
    [["grade", "model.ts", "--fo"], "--format"],
    [["grade", "--mi"], "--min-score"],
    [["grade", "model.ts", "--format", "g"], "github gradescope"],
    [["grade", "model.ts", "--jobs", "x", "--fo"], "--format"],
    [["gradescope", "a.zip", "--hidden-visibility", "v"], "visible"],
    [["grade", ""], ""],
    [["grade", "model.ts", "--config", ""], ""],
    [["handout", "project", ""], ""],
  ])("offers for %j: %j, and runs no command", async (words, offered) => {
    const env = { NODE: process.execPath, CLI, SHELL: "/bin/bash" };
    const { stdout, stderr } = await run("bash", ["-c", script, "bash", ...words], { cwd, env });
    expect([stdout.trim(), stderr]).toEqual([offered, ""]);
    expect(readdirSync(cwd)).toEqual(["model.ts"]);
  });
});
