// Warns when a batch lacks something that the last one in the same folder was given, and says what that changed.

import { count } from "../common/text.js";
import type { Attention } from "../contracts/result.js";
import type { Choices } from "./plan.js";
import { type Change, showScore } from "./regrade.js";
import { OUTPUT } from "./store/layout.js";
import type { State } from "./store/state.js";

const MAX_NAMED = 5;

interface Watched {
  flag: string;
  /** Whether the lack of it can be why this score changed. */
  explains(change: Change): boolean;
  /** A file that is removed without it. */
  file?: string;
  /** What else is different without it. */
  effect?: string;
}

const WATCHED = {
  config: { flag: "--config", explains: () => true },
  roster: {
    flag: "--roster",
    explains: ({ before, after }) => before?.earned !== after?.earned || before?.base !== after?.base,
    file: OUTPUT.upload,
    effect: "Whoever handed in nothing is no longer listed.",
  },
  overrides: {
    flag: "--overrides",
    explains: ({ before }) => before?.wasOverridden ?? before?.base !== before?.score,
    effect: "No decision of staff's is applied.",
  },
  reviews: {
    flag: "--reviews",
    explains: () => true,
    effect: "No mark, comment or decision from the review page is applied.",
  },
  neverLower: { flag: "--never-lower", explains: ({ before, after }) => Number(after?.score) < Number(before?.score) },
  similarity: { flag: "--similarity", explains: () => false, file: OUTPUT.similarity },
  releaseHidden: { flag: "--release-hidden", explains: () => false, effect: "The reports hide those cases again." },
} satisfies Record<string, Watched>;

export type WatchedChoice = keyof typeof WATCHED;

/** What a batch was given, for the next one to compare with. */
export function givenIn(choices: Choices): WatchedChoice[] {
  return (Object.keys(WATCHED) as WatchedChoice[]).filter((name) => choices[name]);
}

/** A choice that is switched off in so many words, as by `--no-similarity`, is not left out. */
export function leftOut(choices: Choices, last: State | undefined): WatchedChoice[] {
  const given: string[] = last === undefined ? [] : (last.given ?? evidentlyGiven(last));
  return (Object.keys(WATCHED) as WatchedChoice[]).filter(
    (name) => given.includes(name) && choices[name] === undefined,
  );
}

export function aboutLeftOut(choices: Choices, last: State | undefined, changes: Change[]): Attention[] {
  return leftOut(choices, last).map((name) => {
    const { flag, explains, file, effect }: Watched = WATCHED[name];
    const changed = changes.filter(explains);
    const some = changed
      .slice(0, MAX_NAMED)
      .map(({ id, before, after }) => `${id} from ${showScore(before)} to ${showScore(after)}`);
    const more = changed.length > MAX_NAMED ? `, and more in ${OUTPUT.changes}` : "";
    const sentences = [
      `The last batch in this folder had ${flag}, and this one does not.`,
      changed.length > 0
        ? `${count(changed.length, "score")} changed: ${some.join(", ")}${more}.`
        : "It changed no score.",
      effect,
      file && last?.written?.includes(file) && `${file} was removed.`,
      "If that is not meant, run again with it.",
    ];
    return { kind: "setting-left-out", message: sentences.filter(Boolean).join(" ") };
  });
}

/** Release 0.1.0 did not store what it was given, but its files and scores show some of it. */
function evidentlyGiven({ written = [], standings = [] }: State): WatchedChoice[] {
  const signs: [WatchedChoice, boolean][] = [
    ["roster", written.includes(OUTPUT.upload)],
    ["overrides", standings.some(({ base, score, absent }) => !absent && score !== null && base !== score)],
    ["similarity", written.includes(OUTPUT.similarity)],
  ];
  return signs.flatMap(([name, isShown]) => (isShown ? [name] : []));
}
