// setup.sh on an image that lacks things. The programs that would reach outside are stand-ins, and the mirror is a folder.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCli, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { succeed } from "../support/run.js";
import { programs, setUp, unpack } from "./image.js";

const OLD_NODES = {
  "20.18": 'Object.defineProperty(process.versions, "node", { value: "20.18.3" });',
  "22.0": 'Object.defineProperty(process.versions, "node", { value: "22.0.0" }); delete require("zlib").crc32;',
};

async function withOldNode(sumOf: (archive: Buffer) => string, pretend = OLD_NODES["20.18"]) {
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

  const old = { node: `exec "${process.execPath}" -e '${pretend}'"$2"` };
  return { root, ...(await setUp(root, old, mirror)) };
}

/** The version of the JDK that the autograder gets, on an image that has `own` and whose apt offers `offered`. */
async function jdkOn(own: number, offered: number[], args: string[]) {
  const { root } = await unpack(args);
  const jdks = offered.map((version) => [
    `openjdk-${version}-jdk-headless`,
    programs({ javac: `echo "javac ${version}.0.1"` }),
  ]);
  const system = {
    javac: `echo "javac ${own}.0.2"`,
    "apt-get": `case "$*" in update*) ;; ${jdks.map(([name]) => `*${name}) ;;`).join(" ")} *) exit 100 ;; esac`,
    dpkg: `case "$2" in ${jdks.map(([name, home]) => `${name}) echo "${home}/bin/javac" ;;`).join(" ")} esac`,
    npm: "exit 42",
  };
  const { code, stderr } = await setUp(root, system);
  // 42 shows that it got as far as npm.
  if (code !== 42) return stderr;
  const javac = join(root, "source/jdk/bin/javac");
  return existsSync(javac) ? Number(/\d+/.exec(await succeed(javac, ["-version"]))) : "none";
}

it.each(["11", "21.0", "21; ls", ""])("refuses --jdk %j", async (jdk) => {
  const { code, stderr } = await runCli(["gradescope", "a.zip", `--jdk=${jdk}`], { cwd: tempFolder() });
  expect([code, stderr]).toEqual([2, expect.stringContaining("jdk")]);
});

describe.skipIf(process.platform !== "linux" || !findProgram("unzip") || !findProgram("curl"))("setup.sh", () => {
  it.each(Object.entries(OLD_NODES))(
    "gets a Node when the image's is %s, and goes on with that one",
    async (_, old) => {
      const { code, stdout } = await withOldNode((archive) => createHash("sha256").update(archive).digest("hex"), old);
      expect(code).toBe(0);
      expect(stdout).toMatch(/^new npm ci --ignore-scripts.*\nnew node dist\/cli\.js grade /);
    },
  );

  it("stops at a damaged download", async () => {
    const { root, code, stderr } = await withOldNode(() => "0".repeat(64));
    expect([code, existsSync(join(root, "source/node/bin/node"))]).toEqual([1, false]);
    expect(stderr).toContain("did NOT match");
  });

  it.each([
    ["no JDK unless asked", 11, [21], [], "none"],
    ["the newest JDK on offer", 17, [17, 21, 25], ["--java"], 25],
    ["the image's own JDK, if none on offer is newer", 24, [17, 21], ["--java"], 24],
    ["the JDK that was chosen", 25, [17, 21, 25], ["--jdk", "21"], 21],
    ["no other JDK than the one chosen", 17, [25], ["--jdk", "21"], expect.stringContaining("Cannot install JDK 21")],
    ["no JDK that is too old", 11, [], ["--java"], expect.stringContaining("Cannot install JDK 17 or newer")],
  ])("takes %s", async (_, own, offered, args, expected) => {
    expect(await jdkOn(own, offered, args)).toEqual(expected);
  });
});
