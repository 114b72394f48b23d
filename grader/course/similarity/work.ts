import { WinnowFilter } from "@dodona/dolos-core";
import { sha256 } from "../../common/hash.js";
import type { CodeSubmission } from "../../contracts/submission.js";
import type { Vocabulary } from "../../exercise/exercise.js";
import { lexemesOf } from "./lexemes.js";
import { isMethodAmong, partsOf } from "./parts.js";
import { normalise, type Token } from "./tokens.js";

/** A match is at least this many tokens long: about two lines. */
export const RUN_LENGTH = 12;
/** Solutions are short, so every run is a fingerprint, and none is winnowed out. */
export const WINDOW = 1;
/** Several times the longest real solution. It bounds the time that one submission can cost. */
const MAX_LEXEMES = 15_000;
/** Each repeat of a run is matched with each in the other file, so a run that is repeated more often is left out. */
const MAX_REPEATS = 16;

export type Code = Pick<CodeSubmission, "language" | "files"> & { vocabulary: Vocabulary };

/** A function or method that the student wrote. */
export interface Passage {
  /** An index into `files`. */
  file: number;
  tokens: Token[];
}

/** What is kept of some code for ranking. */
export interface Work {
  /** Equal for code that differs only in names, layout and the order of its functions. */
  shape: string;
  /** One for each run of tokens. */
  fingerprints: Int32Array;
}

export function* passagesOf({ language, files, vocabulary }: Code): Generator<Passage> {
  let room = MAX_LEXEMES;
  for (const [file, { text }] of files.entries()) {
    const lexemes = room > 0 ? lexemesOf(text, room) : [];
    room -= lexemes.length;
    for (const part of partsOf(lexemes)) {
      const isGiven = language === "java" && file === 0 && isMethodAmong(vocabulary.givenInJava, part);
      const tokens = isGiven || part[0].text === "import" ? [] : normalise(part, vocabulary);
      if (tokens.length >= RUN_LENGTH) yield { file, tokens };
    }
  }
}

export function wordsOf({ tokens }: Passage): string[] {
  return tokens.map(({ text }) => text);
}

export function workOf(code: Code): Work {
  const filter = new WinnowFilter(RUN_LENGTH, WINDOW);
  const passages = Array.from(passagesOf(code), wordsOf);
  const hashes = passages.flatMap((words) => filter.fingerprints(words).map(({ hash }) => hash));
  const repeats = countEach(hashes);
  return {
    shape: sha256(String(passages.map((words) => words.join(" ")).sort())),
    fingerprints: Int32Array.from(hashes.filter((hash) => (repeats.get(hash) ?? 0) <= MAX_REPEATS)),
  };
}

export function countEach(hashes: Iterable<number>, counts = new Map<number, number>()): Map<number, number> {
  for (const hash of hashes) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  return counts;
}
