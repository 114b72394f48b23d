// A user of one system, who has installed the package and has some work to grade.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fromBuffer } from "yauzl";
import { ZipFile } from "yazl";
import { npm, put } from "../handout/student.js";
import { ROOT } from "../support/cli.js";
import { MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";
import type { System } from "./systems.js";

const JAVA = readFileSync(join(ROOT, "tests/data/java/right/game2048/Model.java"), "utf8");

async function work() {
  const download = new ZipFile();
  download.addBuffer(Buffer.from(REFERENCE), "甲 one/作业/src/model.ts");
  download.addBuffer(Buffer.from(MERGES_TWICE), "乙 two/model.ts");
  download.end();
  return {
    "班级 1/对 right/src/model.ts": `${REFERENCE}\nexport const wrong: number = "text";\n`,
    "班级 1/错 wrong/src/model.ts": MERGES_TWICE.replaceAll("\n", "\r\n"),
    "班级 1/停 endless/model.ts": startingWith("maxTileExists", "for (;;) {}"),
    "班级 1/坏 broken/model.ts": startingWith("tilt", "let = ;"),
    "班级 2/对 right/game2048/Model.java": JAVA.replaceAll("\n", "\r\n"),
    "班级 2/坏 broken/game2048/Model.java": JAVA.replace("return false;", "return 假;"),
    "下载 1.zip": await buffer(download.outputStream),
  };
}

export type User = Awaited<ReturnType<typeof newUser>>;

/** All paths are from the user's folder. */
export async function newUser(system: System, tarball: string) {
  const folder = join(system.home, "我的 课程");
  const read = (path: string) => readFileSync(join(folder, path), "utf8");

  async function install(path: string, ...args: string[]) {
    const options = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", ...system.npmOptions];
    const { code, output } = await npm(join(folder, path), ...args, ...options);
    if (code !== 0) throw new Error(`npm ${args.join(" ")} failed:\n${output}`);
  }

  /** Runs an installed package's command. Wine's cmd.exe cannot run the `.cmd` files through which npm would. */
  function command(path: string, name: string, args: string[]) {
    const { bin } = JSON.parse(read(`${path}/node_modules/${name}/package.json`));
    return system.node([`node_modules/${name}/${bin[name]}`, ...args], join(folder, path));
  }

  put(folder, { "package.json": "{}", "tiltgrade.tgz": readFileSync(tarball), ...(await work()) });
  await install(".", "install", "./tiltgrade.tgz");
  return {
    install,
    command,
    read,
    tiltgrade: (...args: string[]) => command(".", "tiltgrade", args),
    node: (path: string, ...args: string[]) => system.node(args, join(folder, path)),
    put: (files: Record<string, string>) => put(folder, files),
    readZip: (path: string) => entriesOf(readFileSync(join(folder, path))),
  };
}

/** The name, the mode and the checksum of each file in a ZIP. */
function entriesOf(bytes: Buffer) {
  return new Promise<string[]>((resolve, reject) =>
    fromBuffer(bytes, { strictFileNames: true }, (error, zip) => {
      if (error) return reject(error);
      const entries = [];
      zip.on("entry", ({ fileName, externalFileAttributes, crc32 }) =>
        entries.push(`${fileName} ${(externalFileAttributes >>> 16).toString(8)} ${crc32}`),
      );
      zip.on("end", () => resolve(entries)).on("error", reject);
    }),
  );
}
