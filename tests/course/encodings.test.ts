// Source, rosters and the names in a ZIP that are neither UTF-8 nor UTF-16.

import { join } from "node:path";
import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readRoster } from "../../grader/course/sheets/roster.js";
import { decodeText } from "../../grader/files/decode.js";
import { listClass } from "../../grader/intake/class.js";
import { readConfig } from "../../grader/suite/config.js";
import { gradeClass, tempFolder } from "../support/cli.js";
import { SOURCES } from "../support/exercise.js";
import { configWith, fileWith, RIGHT } from "./support.js";
import { zipOf } from "./zips.js";

const withString = (text: string) => `${RIGHT}\nexport const LABEL = "${text}";\n`;

describe("source", () => {
  test.each([
    ["shift_jis", "スコア表示"],
    ["shift_jis", "表"],
    ["shift_jis", "移動は不可能"],
    ["euc-jp", "得点を表示する"],
    ["big5", "移動成功"],
    ["gbk", "合并方块"],
    ["cp949", "타일을 합친다"],
    ["windows-1251", "плитки объединяются"],
    ["windows-1252", "déjà fusionné\\n"],
    ["windows-1252", 'un \\"café\\" “noir”'],
  ])("in %s keeps its string %s", (encoding, text) => {
    expect(decodeText(encode(withString(text), encoding))).toBe(withString(text));
  });

  test("gets full marks where a character's second byte is a backslash", async () => {
    const files = { "jp.ts": encode(withString("一覧表"), "shift_jis"), "tw.ts": encode(withString("許"), "big5") };
    expect((await gradeClass(tempFolder(files))).submissions.map(({ score }) => score)).toEqual([640, 640]);
  });
});

describe("a roster", () => {
  const rosterIn = (encoding: string, names: string[]) =>
    fileWith(encode(`id,name\n${names.map((name, id) => `${id},${name}`).join("\n")}`, encoding));

  test.each([
    ["windows-1250", ["Łukasz Wójcik", "Jiří Dvořák"]],
    ["windows-1251", ["Ольга Смирнова", "Пётр Волков"]],
    ["windows-1252", ["José García", "Søren Ødegård", "Zoë Müller"]],
    ["windows-1253", ["Γιώργος Παπαδόπουλος"]],
    ["cp932", ["山田 太郎", "佐藤 花子"]],
    ["cp949", ["김민수", "이영희"]],
    ["big5", ["許功蓋", "陳小明"]],
    ["gb18030", ["王芳", "李伟"]],
  ])("in %s keeps its names, and the guess is announced", async (encoding, names) => {
    const { members, attention } = await readRoster(rosterIn(encoding, names));
    expect(members.map(({ name }) => name)).toEqual(names);
    expect(attention).toEqual([
      { kind: "guessed-encoding", message: expect.stringContaining(`"sheets": "${encoding}"`) },
    ]);
  });

  test("has the encoding that the configuration sets, unless it is UTF-8", async () => {
    for (const encoding of ["macintosh", "utf-8"]) {
      const roster = await readRoster(rosterIn(encoding, ["Zoë"]), { encodings: { sheets: "macintosh" } });
      expect([roster.members[0].name, roster.attention]).toEqual(["Zoë", []]);
    }
  });

  test("cannot be given an encoding that there is not", () => {
    expect(() => readConfig(configWith({ encodings: { sheets: "russian" } }))).toThrow(/"russian" is not an encoding/);
  });
});

describe("the names in a class's ZIP", () => {
  const zipIn = (encoding: string, names: string[]) =>
    zipOf(names.map((name) => ({ name: encode(name, encoding), content: "" })));

  test.each([
    ["shift_jis", ["ソラ.ts", "ソニア.ts"]],
    ["big5", ["許志明.ts", "許小芳.ts"]],
    ["cp866", ["Волков.ts", "Смирнова.ts"]],
    ["cp437", ["Müller.ts", "José.ts"]],
    ["windows-1252", ["Zoë.ts", "Søren.ts"]],
  ])("in %s stay whole, and the guess is announced", async (encoding, names) => {
    const { entries, attention } = await listClass(fileWith(zipIn(encoding, [...names, "kai.ts"]), "class.zip"), {
      sources: SOURCES,
    });
    expect(entries.map(({ id }) => id).sort()).toEqual([...names, "kai.ts"].sort());
    expect(attention).toEqual([{ kind: "guessed-encoding", message: expect.stringContaining(names[0]) }]);
  });

  test("can have their encoding set", async () => {
    const path = join(tempFolder({ "class.zip": zipIn("cp857", ["Işık.ts", "kai.ts"]) }), "class.zip");
    const { entries, attention } = await listClass(path, { sources: SOURCES, encoding: "cp857" });
    expect([entries.map(({ id }) => id).sort(), attention]).toEqual([["Işık.ts", "kai.ts"], []]);
  });
});
