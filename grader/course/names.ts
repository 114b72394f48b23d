import { sha256 } from "../common/hash.js";

const UNPORTABLE = /[<>:"/\\|?*\p{Cc}]|^\.|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/giu;
const MAX_BYTES = 120;

/** For each id, a name that every file system accepts and tells apart from the others. It is the id where it can be. */
export function fileNames(ids: string[]): Map<string, string> {
  const fold = (name: string): string => name.normalize("NFC").toLowerCase();
  const uses = new Map<string, number>();
  for (const id of ids) uses.set(fold(id), (uses.get(fold(id)) ?? 0) + 1);

  return new Map(
    ids.map((id) => {
      const portable = id.toWellFormed().replace(UNPORTABLE, "_");
      const isUsable = portable === id && id !== "" && Buffer.byteLength(id) <= MAX_BYTES && uses.get(fold(id)) === 1;
      return [id, isUsable ? id : `${[...portable].slice(0, MAX_BYTES / 4).join("")}-${sha256(id).slice(0, 8)}`];
    }),
  );
}
