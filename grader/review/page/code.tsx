// One student's files, with comments and suspects at their lines, and the given code folded away.
import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FileView, StudentView } from "../api.js";
import { openEditor } from "./comment-editor.js";
import { CommentsAt, commentedLines } from "./comments.js";
import { coverFor } from "./listing.js";
import { state } from "./state.js";

/** Fewer given lines than this in a row are not worth a fold. */
const SHORTEST_FOLD = 4;
const STEPS: Record<string, number | undefined> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 20,
  PageUp: -20,
  Home: -1e6,
  End: 1e6,
};

export function Code({ student }: { student: StudentView }): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const code = box.current as HTMLElement;
    if (document.activeElement === document.body) code.focus();
    const suspect = code.querySelector<HTMLElement>(".suspect");
    if (suspect) code.scrollTop = suspect.offsetTop - code.clientHeight / 2;
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the arrow keys lead from it to its lines.
    <section class="code" aria-label="Code" ref={box} tabIndex={0}>
      <CommentsAt student={student} />
      {student.files.map((file) => (
        <File key={file.path} student={student} file={file} />
      ))}
      {student.files.length === 0 && <p class="empty">There is no code to read.</p>}
    </section>
  );
}

/** Moves along the lines and folds. From outside the code, it starts at the first one in view. */
export function moveInCode(key: string): boolean {
  const [step, code] = [STEPS[key], document.querySelector(".code")];
  if (step === undefined || code === null) return false;
  const stops = [...code.querySelectorAll<HTMLElement>(".number, .fold")];
  const here = stops.indexOf(document.activeElement as HTMLElement);
  const isOutside = here === -1 && Math.abs(step) <= 20;
  const { top } = code.getBoundingClientRect();
  const next = isOutside ? stops.findIndex((stop) => stop.getBoundingClientRect().top >= top) : here + step;
  stops[Math.max(0, Math.min(stops.length - 1, next))]?.focus();
  return true;
}

function File({ student, file }: { student: StudentView; file: FileView }): VNode {
  const [opened, setOpened] = useState<number[]>([]);
  const cover = coverFor(student.names);
  const suspects = student.suspects.filter((suspect) => suspect.file === file.path);
  const commented = commentedLines(student, file.path);
  const needed = new Set([...suspects.map(({ line }) => line), ...commented]);
  const folds = foldsOf(state.showsGiven ? [] : file.given.filter((line) => !needed.has(line)), file.lines.length);

  const rows: VNode[] = [];
  for (let next = 1; next <= file.lines.length; next++) {
    const [line, end] = [next, folds.get(next)];
    if (end !== undefined && !opened.includes(line)) {
      const unfold = (event: MouseEvent): void => {
        const before = (event.currentTarget as HTMLElement).previousElementSibling as HTMLElement;
        setOpened([...opened, line]);
        setTimeout(() => before.nextElementSibling?.querySelector("button")?.focus());
      };
      rows.push(
        <button key={-line} type="button" class="fold" tabIndex={-1} onClick={unfold}>
          ⋯ {end - line + 1} lines of given code
        </button>,
      );
      next = end;
      continue;
    }
    const own = suspects.filter((suspect) => suspect.line === line);
    const place = { file: file.path, line };
    const comment = (event: MouseEvent): void => {
      // Dragging over code selects it, to be copied.
      if (event.target instanceof HTMLButtonElement || getSelection()?.isCollapsed !== false)
        openEditor(student, { place });
    };
    rows.push(
      <Fragment key={line}>
        {/* biome-ignore lint/a11y: the line's number is its button for the keyboard. */}
        <div class={own.length > 0 ? "line suspect" : "line"} onClick={comment}>
          <button
            type="button"
            class="number"
            tabIndex={-1}
            aria-label={`Comment on line ${line}`}
            data-place={`${file.path}:${line}`}
          >
            {line}
          </button>
          <code>
            {file.lines[line - 1].map(([text, kind]) =>
              kind ? (
                <span class={`token-${kind}`}>{kind === "comment" || kind === "string" ? cover(text) : text}</span>
              ) : (
                text
              ),
            )}
          </code>
        </div>
        {own.length > 0 && (
          <p class="why">
            <b>Suspect line.</b> {own.map(({ message }) => message).join(" ")}
          </p>
        )}
        {commented.has(line) && <CommentsAt student={student} place={place} />}
      </Fragment>,
    );
  }
  return (
    <div class="file">
      <h3>{cover(file.path)}</h3>
      {rows}
    </div>
  );
}

/** The last line of each fold by its first. The given line next to the student's own stays, since it is often their heading. */
function foldsOf(given: number[], length: number): Map<number, number> {
  const lines = new Set(given);
  const folds = new Map<number, number>();
  for (const start of given.filter((line) => !lines.has(line - 1))) {
    let end = start;
    while (lines.has(end + 1)) end++;
    const [first, last] = [start === 1 ? 1 : start + 1, end === length ? end : end - 1];
    if (last - first + 1 >= SHORTEST_FOLD) folds.set(first, last);
  }
  return folds;
}
