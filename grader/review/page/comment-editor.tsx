// Writes a comment, changes one, or takes one that was used before.
import type { VNode } from "preact";
import { anchorAt } from "../../course/reviews/anchors.js";
import type { CommentText } from "../../course/reviews/format.js";
import type { StudentView } from "../api.js";
import { send } from "./connection.js";
import { index, mistakeName } from "./listing.js";
import { type Draft, focus, keyFor, newId, parsePoints, state, update } from "./state.js";

const MAX_OFFERED = 6;

export function draftsOf({ key }: StudentView): Draft[] {
  return [...state.drafts].flatMap(([name, draft]) => (name === keyFor(key, draft.slot) ? draft : []));
}

/** Other editors close if nothing has been typed in them. */
export function openEditor(student: StudentView, about: Pick<Draft, "place" | "mistake" | "editing">): void {
  const { place, mistake, editing } = about;
  const slot = editing?.placement ?? editing?.comment ?? mistake ?? (place ? `${place.file}:${place.line}` : "whole");
  for (const [name, { text }] of state.drafts) if (text.trim() === "") state.drafts.delete(name);
  const {
    text = "",
    points,
    item = points ? "" : (state.class.manual[0]?.id ?? ""),
  } = editing?.was ?? ({} as Partial<CommentText>);
  const name = keyFor(student.key, slot);
  if (!state.drafts.has(name)) state.drafts.set(name, { slot, ...about, text, points: String(points ?? ""), item });
  update();
  focus(`[data-slot="${CSS.escape(slot)}"] textarea`);
}

export function PointsTag({ points, item }: Pick<CommentText, "points" | "item">): VNode | null {
  const title = state.class.manual.find(({ id }) => id === item)?.title ?? item;
  return points ? (
    <b class={points < 0 ? "tag bad" : "tag good"}>
      {points < 0 ? "−" : "+"}
      {Math.abs(points)} {title}
    </b>
  ) : null;
}

export function CommentEditor({ student, draft }: { student: StudentView; draft: Draft }): VNode {
  const { place, mistake, editing } = draft;
  const { comments, manual } = state.class;
  const points = draft.points.trim() === "" ? 0 : parsePoints(draft.points);
  const written: CommentText = {
    text: draft.text.trim(),
    points: points || undefined,
    item: (points && draft.item) || undefined,
  };
  const isReady = written.text !== "" && Math.abs(points) <= state.class.total;
  const uses = comments.find(({ id }) => id === editing?.comment)?.uses ?? 0;
  const usedBefore = comments.filter((each) => each.uses > 0 && each.mistake === undefined);
  const words = draft.text.toLowerCase().split(/\s+/);
  const offered = (editing || mistake ? [] : usedBefore)
    .filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)))
    .sort((a, b) => b.uses - a.uses)
    .slice(0, MAX_OFFERED);

  const close = (): void => {
    state.drafts.delete(keyFor(student.key, draft.slot));
    update();
    focus(place ? `[data-place="${CSS.escape(`${place.file}:${place.line}`)}"]` : ".code");
    if (document.activeElement === document.body) focus(".code");
  };
  const give = (text: CommentText, known?: string): void => {
    const same = usedBefore.find(
      (each) => each.text === text.text && each.points === text.points && each.item === text.item,
    );
    const listings = student.files.map(({ path, lines }) => ({
      path,
      lines: lines.map((line) => line.map(([piece]) => piece).join("")),
    }));
    const comment = known ?? same?.id;
    const ids = { id: editing?.placement ?? newId(), was: editing?.comment, comment: comment ?? newId() };
    const what = { text: comment ? undefined : text, at: place && anchorAt(listings, place) };
    void send({ kind: "comment", student: student.key, work: student.work, ...ids, ...what }, `Comment "${text.text}"`);
    close();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isReady) return;
    if (editing === undefined && mistake === undefined) return void give(written);
    const text = { ...written, mistake: mistake ?? editing?.was.mistake };
    void send(
      { kind: "word", comment: editing?.comment ?? newId(), text, was: editing?.was },
      `Comment "${text.text}"`,
    );
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    const stops = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("textarea, .offered button")];
    const isTyping = target instanceof HTMLTextAreaElement;
    if (event.isComposing) return;
    if (event.key === "Enter" && isTyping && !event.shiftKey) submit(event);
    if (event.key === "Escape" && (written.text === (editing?.was.text ?? "") || confirm("Discard what you typed?")))
      close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && stops.includes(target) && (!isTyping || target.selectionEnd === target.value.length)) {
      const next = stops[stops.indexOf(target) + step];
      if (next) event.preventDefault();
      next?.focus();
    }
    event.stopPropagation();
  };
  const bind = (field: "text" | "points" | "item"): object => ({
    value: draft[field],
    onInput: (event: Event) => {
      draft[field] = (event.target as HTMLInputElement).value;
      update();
    },
  });
  const receivers = mistake && (index().mistakes.get(mistake) ?? 0);
  return (
    <form class="comment editor" data-slot={draft.slot} onSubmit={submit} onKeyDown={onKeyDown}>
      {mistake && <p class="quiet">For everybody with “{mistakeName(mistake)}”, also those who hand in later</p>}
      <textarea
        aria-label="Comment"
        placeholder="Write a comment. Enter saves it."
        maxLength={4000}
        {...bind("text")}
      />
      <div class="row">
        <label>
          Points{" "}
          <input
            class="points"
            placeholder="-1"
            aria-invalid={!(Math.abs(points) <= state.class.total)}
            {...bind("points")}
          />
        </label>
        {manual.length > 0 && (
          <select aria-label="The points count for" {...bind("item")}>
            {manual.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
            <option value="">The total</option>
          </select>
        )}
        <button type="submit" class="primary" disabled={!isReady}>
          {mistake ? `Give to all ${receivers}` : uses > 1 ? `Change for all ${uses}` : "Save"}
        </button>
        {editing?.placement && uses > 1 && (
          <button type="button" disabled={!isReady} onClick={() => give(written)}>
            Change only here
          </button>
        )}
        <button type="button" onClick={close}>
          Cancel
        </button>
      </div>
      {offered.length > 0 && (
        <div class="offered">
          <span class="quiet">
            Used before <kbd>↓</kbd>
          </span>
          {offered.map((each) => (
            <button key={each.id} type="button" onClick={() => give(each, each.id)}>
              <span>{each.text}</span> <PointsTag {...each} /> <span class="quiet">{each.uses}×</span>
            </button>
          ))}
        </div>
      )}
    </form>
  );
}
