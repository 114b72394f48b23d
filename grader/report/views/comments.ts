// What staff wrote about the work, for `templates/comments.hbs`. Comments on one line share its piece of code.
import { groupBy } from "../../common/group-by.js";
import { plainLine, plainText } from "../../common/text.js";
import type { Result } from "../../contracts/result.js";
import { MAX_NAME } from "./problem.js";

const MAX_COMMENT = 4000;

export function commentsView({ comments = [], manual = [] }: Result, most: number): object[] {
  const places = groupBy(comments.slice(0, most), ({ file, line, outdated }) => JSON.stringify([file, line, outdated]));
  return [...places.values()].map((here) => {
    const [{ file, line = 0, code = [], outdated }] = here;
    const indent = Math.min(...code.flatMap((text) => (text.trim() ? text.search(/\S/) : [])));
    return {
      place: file && `${plainLine(file, MAX_NAME)}:${line}`,
      outdated,
      lines: code.map((text, index) => ({
        number: line - code.length + 1 + index,
        text: plainText(text.slice(indent), MAX_NAME),
      })),
      notes: here.map(({ text, points, item }) => ({
        text: plainText(text, MAX_COMMENT),
        points: points && `${points < 0 ? "−" : "+"}${Math.abs(points)}`,
        tone: Number(points) < 0 ? "bad" : "good",
        item: plainLine(manual.find(({ id }) => id === item)?.title ?? "", MAX_NAME),
        // Points for an item that the configuration no longer has were not counted.
        counts: item === undefined || manual.some(({ id }) => id === item),
      })),
    };
  });
}
