// setup.sh on an image that lacks things. The programs that would reach outside are stand-ins, and the mirror is a folder.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { succeed } from "../support/run.js";
import { programs, setUp, unpack } from "./image.js";

async function withOldNode(sumOf: (archive: Buffer) => string) {
  const { root } = await unpack([]);
  const [, version] = /^node_version=(.*)$/m.exec(readFileSync(join(root, "source", "setup.sh"), "utf8"));
  const mirror = tempFolder();
  const name = `node-${version}-linux-${process.arch}.tar.gz`;
  mkdirSync(join(mirror, version));
  const release = programs({ node: 'echo "new node $*"', npm: 'echo "new npm $*"' });
  await succeed("tar", ["-czf", join(mirror, version, name), "-C", release, "./bin"]);
  writeFileSync(
    join(mirror, version, "SHASUMS256.txt"),
    `${sumOf(readFileSync(join(mirror, version, name)))}  ${name}\n`,
  );

  const pretend = 'Object.defineProperty(process.versions, "node", { value: "20.18.3" });';
  const old = { node: `exec "${process.execPath}" -e '${pretend}'"$2"` };
  return { root, ...(await setUp(root, old, mirror)) };
}

/** On an image with JDK 11, where apt has only the package `offered`. */
async function withOldJdk(args: string[], offered: string) {
  const { root } = await unpack(args);
  const system = {
    javac: `[ -f "${root}/installed" ] && echo "javac 21.0.1" || echo "javac 11.0.2"`,
    "apt-get": `case "$*" in update*) ;; *" ${offered}") touch "${root}/installed" ;; *) exit 100 ;; esac`,
    npm: "exit 42",
  };
  return { ...(await setUp(root, system)), installed: existsSync(join(root, "installed")) };
}

describe.skipIf(process.platform !== "linux" || !findProgram("unzip") || !findProgram("curl"))("setup.sh", () => {
  it("gets a Node when the image's is too old, and goes on with that one", async () => {
    const { code, stdout } = await withOldNode((archive) => createHash("sha256").update(archive).digest("hex"));
    expect(code).toBe(0);
    expect(stdout).toMatch(/^new npm ci --ignore-scripts.*\nnew node dist\/cli\.js grade /);
  });

  it("stops at a damaged download", async () => {
    const { root, code, stderr } = await withOldNode(() => "0".repeat(64));
    expect([code, existsSync(join(root, "source/node/bin/node"))]).toEqual([1, false]);
    expect(stderr).toContain("did NOT match");
  });

  it("installs a JDK only when asked, and says so when there is none", async () => {
    const jdk = "openjdk-21-jdk-headless";
    const runs = await Promise.all([withOldJdk(["--java"], jdk), withOldJdk([], jdk), withOldJdk(["--java"], "none")]);
    // 42 shows that it got as far as npm.
    expect(runs.map(({ code, installed }) => [code, installed])).toEqual([
      [42, true],
      [42, false],
      [1, false],
    ]);
    expect(runs[2].stderr).toContain("Cannot install");
  });
});
