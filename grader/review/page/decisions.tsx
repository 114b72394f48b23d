// The items that need attention, and the form that decides something about a student or the class.
import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { groupBy } from "../../common/group-by.js";
import type { Decision } from "../../course/reviews/format.js";
import type { AttentionView, StudentView } from "../api.js";
import { discard, get, send, show } from "./connection.js";
import { coverFor, index, nameOf } from "./listing.js";
import { focus, newId, state } from "./state.js";

const SHOWN_AT_FIRST = 30;

/** Each is a column of the overrides, but for `owner`, which is `submission` in the owner's review. */
const ACTIONS = {
  settled: { words: "Leave it as it is", asks: "Note for staff" },
  owner: { words: "Give this work to its owner", asks: "Owner's name or id" },
  submission: { words: "Their work is under another name", asks: "Entry" },
  file: { words: "Grade another file", asks: "File" },
  attempt: { words: "Grade another attempt", asks: "Attempt" },
  commit: { words: "Grade another commit", asks: "Commit" },
  extension: { words: "Extend the deadline", asks: "Extension", example: "2 days, or 2026-03-04 23:59" },
  submitted: { words: "Set the time of handing in", asks: "Time", example: "2026-03-01 23:10" },
  excused: { words: "Excuse", asks: "" },
  score: { words: "Set the score", asks: "Score", example: "45, or 90%" },
  adjustment: { words: "Add or take off points", asks: "Adjustment", example: "5, or -10%" },
};
type Action = keyof typeof ACTIONS;

/** What most often answers each kind of item. */
const USUAL: Record<string, Action | undefined> = {
  "not-on-roster": "owner",
  "no-submission": "extension",
  "other-candidates": "file",
  "unread-file": "file",
  "several-submissions": "attempt",
  "other-branch": "commit",
  "grader-error": "score",
  late: "extension",
  "slip-days": "submitted",
};

export function AttentionPanel(): VNode {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const open = state.class.attention.filter(({ settled }) => !settled);
  const groups = groupBy(open, ({ heading }) => heading).set(
    "Settled",
    state.class.attention.filter(({ settled }) => settled),
  );
  return (
    <main class="sheet" tabIndex={-1}>
      <h2>Needs attention</h2>
      {open.length === 0 && <p>Nothing is left.</p>}
      {[...groups]
        .filter(([, items]) => items.length > 0)
        .map(([heading, items]) => (
          <section key={heading}>
            <h3>
              {heading} <span class="quiet">{items.length}</span>
            </h3>
            {items.slice(0, limit).map((item) => (
              <Item key={`${item.kind} ${item.student} ${item.message}`} item={item} isInList />
            ))}
            {items.length > limit && (
              <button type="button" onClick={() => setLimit(limit * 4)}>
                Show more
              </button>
            )}
          </section>
        ))}
      {state.class.decisions.map(({ student, decision }) => (
        <Decided key={decision.id} student={student} decision={decision} />
      ))}
    </main>
  );
}

export function Item({ item, isInList }: { item: AttentionView; isInList?: boolean }): VNode {
  const { student: key, settled } = item;
  const student = index().byKey.get(key ?? "");
  const cover = coverFor([key, student?.id, student?.name]);
  return (
    <div class={settled ? "notice good" : "notice open"}>
      {isInList && student ? (
        <button type="button" class="link" onClick={() => show(key)}>
          <bdi>{nameOf(key)}</bdi>
        </button>
      ) : (
        <b>{isInList ? nameOf(key) : item.heading}</b>
      )}
      <p>{cover(item.message)}</p>
      {settled ? <p class="quiet">{cover(settled)}</p> : <Decide student={key} kind={item.kind} />}
    </div>
  );
}

export function Decided({ student, decision }: { student?: string; decision: Decision }): VNode {
  const { id, ...cells } = decision;
  const words = Object.entries(cells)
    .map(([column, cell]) => `${column}: ${cell}`)
    .join(", ");
  return (
    <p class="decided">
      {coverFor([student, cells.submission, index().byKey.get(student ?? "")?.name])(words)}{" "}
      <button type="button" class="link" onClick={() => send({ kind: "take-back", student, id }, `Take back ${words}`)}>
        Take back
      </button>
    </p>
  );
}

/** `kind` is that of the item which it answers, if it stands under one. */
export function Decide({ student, kind }: { student?: string; kind?: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => {
    setOpen(false);
    focus(".code, .sheet");
  };
  if (isOpen) return <DecisionForm student={student} kind={kind} close={close} />;
  return (
    <button type="button" class="decide" onClick={() => setOpen(true)}>
      {kind ? "Settle…" : "Extension, excusal, score…"}
    </button>
  );
}

function DecisionForm({ student: key, kind, close }: { student?: string; kind?: string; close(): void }): VNode {
  const student = index().byKey.get(key ?? "");
  const ofWork = ["owner", "file", "attempt", "commit"];
  const actions = (Object.keys(ACTIONS) as Action[]).filter((each) =>
    each === "settled" ? kind : student && !(student.state === "absent" && ofWork.includes(each)),
  );
  const usual = kind ? (USUAL[kind] ?? "settled") : "extension";
  const [action, setAction] = useState(actions.includes(usual) ? usual : actions[0]);
  const [choices, setChoices] = useState<[value: string, label?: string][]>([]);
  const [progress, setProgress] = useState<{ isBusy?: boolean; problem?: string }>({});
  const [form, listId] = [useRef<HTMLFormElement>(null), useId()];
  useLayoutEffect(() => form.current?.querySelector("select")?.focus(), []);
  useEffect(() => void choicesFor(action, String(key)).then(setChoices), [action, key]);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const typed = (name: string): string => String(new FormData(form.current ?? undefined).get(name) ?? "").trim();
    const value = action === "excused" ? "yes" : typed("value");
    const owners = state.class.students.filter(
      (each) => each.key !== key && [each.key, each.id, each.name].includes(value),
    );
    if (action === "owner" && owners.length !== 1) return setProgress({ problem: "Choose one student from the list." });
    const cells =
      action === "owner"
        ? { submission: student?.id }
        : { [action]: value, item: action === "settled" ? kind : undefined };
    const decision = { id: newId(), ...cells, reason: typed("reason") || undefined };
    const about = action === "owner" ? owners[0].key : key;
    setProgress({ isBusy: true });
    const label = [ACTIONS[action].words, typed("value"), typed("reason")].filter(Boolean).join(": ");
    const entry = await send({ kind: "decide", student: about, decision }, label);
    if (entry.problem?.kind === "refused") {
      discard(entry);
      return setProgress({ problem: entry.problem.message });
    }
    if (action === "owner" && !entry.problem) show(about, state.panel);
    close();
  };
  const { asks, example }: { asks: string; example?: string } = ACTIONS[action];
  return (
    <form class="decision" ref={form} onSubmit={submit} onKeyDown={(event) => event.key === "Escape" && close()}>
      <select aria-label="Decision" value={action} onInput={(event) => setAction(event.currentTarget.value as Action)}>
        {actions.map((each) => (
          <option key={each} value={each}>
            {ACTIONS[each].words}
          </option>
        ))}
      </select>
      {asks && (
        <label key={action}>
          {asks} <input name="value" required maxLength={500} autocomplete="off" list={listId} placeholder={example} />
        </label>
      )}
      <datalist id={listId}>
        {choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </datalist>
      {action !== "settled" && (
        <label>
          Reason, which the student sees{" "}
          <input name="reason" maxLength={500} required={action === "score" || action === "adjustment"} />
        </label>
      )}
      {progress.problem && (
        <p class="bad" role="alert">
          {progress.problem}
        </p>
      )}
      <div class="row">
        <button type="submit" class="primary" disabled={progress.isBusy}>
          Decide
        </button>
        <button type="button" onClick={close}>
          Cancel
        </button>
      </div>
    </form>
  );
}

async function choicesFor(action: Action, key: string): Promise<[value: string, label?: string][]> {
  const others = state.class.students.filter((each) => each.key !== key);
  const query = new URLSearchParams({ key });
  if (action === "file") return ((await get<string[]>(`sources?${query}`)) ?? []).map((path) => [path]);
  if (action === "attempt") {
    return ((await get<StudentView>(`student?${query}`))?.attempts ?? []).map((label, place) => [
      String(place + 1),
      label,
    ]);
  }
  // Those who handed in nothing are the likeliest owners, and work that matched nobody the likeliest to be theirs.
  if (action === "owner") {
    const members = others.filter(({ isStranger }) => !isStranger);
    return members
      .sort((a, b) => Number(b.state === "absent") - Number(a.state === "absent"))
      .map((each) => [each.key, each.name]);
  }
  const withWork = action === "submission" ? others.filter((each) => each.state !== "absent") : [];
  return withWork.sort((a, b) => Number(!!b.isStranger) - Number(!!a.isStranger)).map(({ id, name }) => [id, name]);
}
