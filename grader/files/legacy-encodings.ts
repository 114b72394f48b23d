// Text that is neither UTF-8 nor UTF-16. The libraries for it are large, so they are loaded when such text is met.
import type { decode, encodingExists } from "iconv-lite";
import type { detectAll } from "jschardet";
import { loadBuilt } from "../common/built.js";
import type { Attention } from "../contracts/result.js";

interface Libraries {
  decode: typeof decode;
  encodingExists: typeof encodingExists;
  detectAll: typeof detectAll;
}

/** The encodings that one kind of text comes in. */
export interface Candidates {
  latin: string[];
  otherAlphabets: string[];
}

const WINDOWS = {
  latin: ["windows-1252", "windows-1250", "windows-1254", "windows-1257", "macroman"],
  otherAlphabets: ["windows-1251", "windows-1253", "windows-1255", "windows-1256", "cp874", "koi8-r"],
};
export const CANDIDATES = {
  text: WINDOWS,
  /** Windows writes the names in a ZIP in the code pages of DOS. */
  zipNames: {
    latin: ["cp437", "cp850", "cp852", ...WINDOWS.latin],
    otherAlphabets: ["ibm866", ...WINDOWS.otherAlphabets],
  },
} satisfies Record<string, Candidates>;
const EAST_ASIAN = ["cp932", "gb18030", "big5", "cp949", "euc-jp"];

/** A run of letters that holds a byte above ASCII. The second byte of an East Asian character can be any from "@" up. */
const FOREIGN_WORD = /[A-Za-z]{0,20}[\x80-\xff][\x40-\xff]*/g;
const SAMPLE_BYTES = 8192;
/** A few letters fit many encodings about as well, so the scores of the commonest count for more. */
const WEIGHTS: Record<string, number> = { "windows-1252": 3, cp437: 3, "windows-1251": 2, gb18030: 1.5 };
/** What shows that a Latin encoding is the wrong one: "Pawe³", "Zoδ". */
const SIGN_IN_A_WORD = /(?=[^\p{ASCII}´€])[\p{S}\p{No}\p{sc=Greek}](?:[a-z]|(?<=[a-z].))/u;
/** One or two characters are too few for the detector. Read as Latin, these would put an escape into a string. */
const BACKSLASH_AS_SECOND_BYTE = /^[\x80-\xff]+\\/;

let libraries: Libraries | undefined;

function load(): Libraries {
  libraries ??= loadBuilt<Libraries>("encodings.cjs");
  return libraries;
}

export function isEncoding(name: string): boolean {
  return load().encodingExists(name);
}

export function decodeLegacy(bytes: Uint8Array, encoding = guessEncoding(bytes)): string {
  return load().decode(Buffer.from(bytes), encoding);
}

/** The detector sees only the words that are not ASCII, since the English of a program would outvote them. */
export function guessEncoding(bytes: Uint8Array, { latin, otherAlphabets }: Candidates = CANDIDATES.text): string {
  const words = Buffer.from(bytes).toString("latin1").match(FOREIGN_WORD) ?? [];
  const text = [...new Set(words)].join("\n").slice(0, SAMPLE_BYTES);
  const sample = Buffer.from(text, "latin1");
  const spelt = latin.filter((name) => !SIGN_IN_A_WORD.test(decodeLegacy(sample, name)));
  const fitting = EAST_ASIAN.filter((name) => !decodeLegacy(bytes, name).includes("\ufffd"));
  const alphabets = hasWholeForeignWords(text) ? otherAlphabets : [];
  const detectEncodings = [...(spelt.length > 0 ? spelt : latin), ...fitting, ...alphabets];
  const ranking = load()
    .detectAll(sample, { minimumThreshold: 0, detectEncodings })
    .map(({ encoding, confidence }) => ({ name: String(encoding).toLowerCase(), confidence }))
    .filter(({ name }) => detectEncodings.includes(name))
    .map(({ name, confidence }) => ({ name, score: confidence * (WEIGHTS[name] ?? 1) }))
    .sort((a, b) => b.score - a.score)
    .map(({ name }) => name);
  const [best = WINDOWS.latin[0]] = ranking;
  if (!latin.includes(best) || !words.some((word) => BACKSLASH_AS_SECOND_BYTE.test(word))) return best;
  return [...ranking, ...fitting].find((name) => fitting.includes(name)) ?? best;
}

/** In Cyrillic, Greek and the like every letter is above ASCII. In Latin text an accented one mostly stands alone. */
function hasWholeForeignWords(sample: string): boolean {
  const length = (pattern: RegExp): number => sample.match(pattern)?.join("").length ?? 0;
  return length(/[\x80-\xff]{3,}/g) > length(/[\x80-\xff]/g) / 2;
}

/** Tells staff of a guess, with a few of the words that depend on it. `setting` is the key under "encodings". */
export function guessNotice(what: string, encoding: string, text: string, setting: string): Attention {
  const words = text.split(/[\s,;"|/_]+/).filter((word) => /\P{ASCII}/u.test(word));
  const sample = [...new Set(words)].slice(0, 6).join(" ").slice(0, 100);
  const advice = `To confirm that or to name another, set "encodings": { "${setting}": "${encoding}" } in the configuration.`;
  return {
    kind: "guessed-encoding",
    message: `${what} is not UTF-8, and was read as ${encoding}: "${sample}". ${advice}`,
  };
}
