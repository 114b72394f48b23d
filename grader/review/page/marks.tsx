// The marks by hand of one student, and the button that ends their review.
import type { VNode } from "preact";
import type { MarkView, StudentView } from "../api.js";
import { send, show } from "./connection.js";
import { index, unreviewed } from "./listing.js";
import { focus, keyFor, parsePoints, state, update } from "./state.js";

/** Marks the review as done, which gives full points where none were typed, and goes on. */
export function finish({ key, work, marks, report }: StudentView): void {
  const mistyped = marks.find(({ id }) => state.typedMarks.has(keyFor(key, id)));
  if (mistyped) return void focus(`#mark-${mistyped.id}`);
  if (report !== undefined) void send({ kind: "done", student: key, work, done: true }, "Done");
  show(unreviewed());
}

export function Marks({ student }: { student: StudentView }): VNode {
  const { key, work, marks } = student;
  const isReviewed = index().byKey.get(key)?.state === "reviewed";
  const isBlank = marks.some((mark) => !mark.isFixed && givenNow(student, mark) === null);
  return (
    <section class="marks" aria-label="Marks">
      {marks.map((mark) => (
        <Mark key={mark.id} student={student} mark={mark} />
      ))}
      <div class="row">
        <button type="button" class="primary" onClick={() => finish(student)}>
          Done, and next <kbd>Shift D</kbd>
        </button>
        {isBlank && <span class="quiet">A blank mark then gets its full points.</span>}
        {isReviewed && marks.length === 0 && (
          <button
            type="button"
            class="link"
            onClick={() => send({ kind: "done", student: key, work, done: false }, "Not done")}
          >
            Not done after all
          </button>
        )}
      </div>
    </section>
  );
}

/** The mark as this page last set it, even if that is still on its way. */
function givenNow({ key }: StudentView, { id, given, maxScore }: MarkView): number | null {
  return state.unsaved.reduce((now, { change, problem }) => {
    if (!("student" in change) || change.student !== key || (problem?.kind ?? "failed") !== "failed") return now;
    if (change.kind === "done") return now ?? maxScore;
    return change.kind === "mark" && change.item === id ? change.points : now;
  }, given);
}

function Mark({ student, mark }: { student: StudentView; mark: MarkView }): VNode {
  const { id, title, maxScore, isFixed, score } = mark;
  const name = keyFor(student.key, id);
  const [typed, given] = [state.typedMarks.get(name), givenNow(student, mark)];
  const fromComments = student.comments.reduce((sum, { item, points = 0 }) => sum + (item === id ? points : 0), 0);
  const isValid = (text: string): boolean =>
    text.trim() === "" || (parsePoints(text) >= 0 && parsePoints(text) <= maxScore);
  const commit = (): boolean => {
    const text = state.typedMarks.get(name);
    if (text === undefined || !isValid(text)) return text === undefined;
    const points = text.trim() === "" ? null : parsePoints(text);
    state.typedMarks.delete(name);
    void send(
      { kind: "mark", student: student.key, work: student.work, item: id, points, was: seen.get(name) ?? null },
      `${title}: ${points ?? "no mark"}`,
    );
    return true;
  };
  const onInput = (event: Event): void => {
    if (!state.typedMarks.has(name)) seen.set(name, given);
    state.typedMarks.set(name, (event.target as HTMLInputElement).value);
    update();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && state.typedMarks.delete(name)) update();
    if (event.key !== "Enter" || !commit()) return;
    const open = student.marks.filter((each) => !each.isFixed);
    const next = open[open.findIndex((each) => each.id === id) + 1];
    focus(next ? `#mark-${next.id}` : ".code");
  };
  return (
    <div class="row">
      <label for={`mark-${id}`}>{title}</label>
      <input
        id={`mark-${id}`}
        class="points"
        inputMode="decimal"
        autocomplete="off"
        disabled={isFixed}
        value={isFixed ? String(score) : (typed ?? String(given ?? ""))}
        aria-invalid={!isValid(typed ?? "")}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={commit}
        {...{ onInput, onKeyDown }}
      />
      <span class="quiet">
        of {maxScore}
        {isFixed && ", from the overrides"}
        {!isFixed && fromComments !== 0 && (
          <>
            , {fromComments < 0 ? "−" : "+"}
            {Number(Math.abs(fromComments).toFixed(2))} in comments
            {score !== null && (
              <>
                {" "}
                = <b>{score}</b>
              </>
            )}
          </>
        )}
      </span>
      {!isValid(typed ?? "") && (
        <span class="bad" role="alert">
          Give a number from 0 to {maxScore}.
        </span>
      )}
    </div>
  );
}

/** What each field showed when the typing began. A change from elsewhere after that is one that nobody here has seen. */
const seen = new Map<string, number | null>();
