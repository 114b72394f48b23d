// The filters, and the list of students. Only the rows in view exist, so a large class costs no more than a small one.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ListedStudent } from "../api.js";
import { show } from "./connection.js";
import { type Counts, index, listed, mistakeName, nameOf } from "./listing.js";
import { focus, NO_FILTER, state, update } from "./state.js";

const ROW_PIXELS = 32;
const SPARE_ROWS = 10;

export const STATES: Record<ListedStudent["state"], { sign: string; words: string }> = {
  unreviewed: { sign: "○", words: "Not reviewed" },
  changed: { sign: "↻", words: "Changed since the review" },
  reviewed: { sign: "✓", words: "Reviewed" },
  absent: { sign: "–", words: "Handed in nothing" },
};

export function StudentList(): VNode {
  const students = listed();
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const place = students.findIndex(({ key }) => key === state.key);
  useLayoutEffect(() => {
    const list = box.current as HTMLDivElement;
    const wanted = Math.max(0, place) * ROW_PIXELS;
    if (wanted < list.scrollTop || wanted + ROW_PIXELS > list.scrollTop + list.clientHeight) {
      list.scrollTop = wanted - list.clientHeight / 2;
    }
  }, [place]);
  const first = Math.max(0, Math.min(Math.floor(top / ROW_PIXELS), students.length) - SPARE_ROWS);
  const inView = students.slice(first, first + Math.ceil(innerHeight / ROW_PIXELS) + 2 * SPARE_ROWS);
  return (
    <nav aria-label="Students">
      <Filters students={students} />
      <div class="students" ref={box} onScroll={(event) => setTop(event.currentTarget.scrollTop)}>
        <ul style={{ height: `${students.length * ROW_PIXELS}px`, paddingTop: `${first * ROW_PIXELS}px` }}>
          {inView.map(({ key, score, isExcused, state: progress }, row) => (
            <li key={key} style={{ height: `${ROW_PIXELS}px` }}>
              <button
                type="button"
                aria-current={key === state.key}
                tabIndex={first + row === Math.max(0, place) ? 0 : -1}
                onClick={() => show(key)}
              >
                <span class={progress} role="img" aria-label={STATES[progress].words} title={STATES[progress].words}>
                  {STATES[progress].sign}
                </span>
                <bdi>{nameOf(key)}</bdi>
                {index().flagged.has(key) && (
                  <span class="open" role="img" aria-label="Needs attention" title="Needs attention">
                    ⚑
                  </span>
                )}
                <span class="quiet">{isExcused ? "EX" : score}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </nav>
  );
}

function Filters({ students }: { students: ListedStudent[] }): VNode {
  const bind = (name: keyof typeof NO_FILTER, label: string): object => ({
    "aria-label": label,
    value: state.filter[name],
    onInput: (event: Event) =>
      update({ filter: { ...state.filter, [name]: (event.target as HTMLInputElement).value } }),
  });
  const counted = (counts: Counts, wordsOf = (value: string): string => value): VNode[] =>
    [...counts].map(([value, count]) => (
      <option key={value} value={value}>
        {wordsOf(value)} ({count})
      </option>
    ));
  const sections = counted(index().sections);
  const goToFirst = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    show(students[0]?.key);
    focus(".code");
  };
  return (
    <search class="filters" onKeyDown={goToFirst}>
      <input id="search" type="search" placeholder="Find a student" {...bind("search", "Find a student")} />
      <select {...bind("show", "Progress")}>
        <option value="">Everybody</option>
        {Object.entries(STATES).map(([value, { words }]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
        <option value="attention">Needs attention</option>
      </select>
      {sections.length > 0 && (
        <select {...bind("section", "Section")}>
          <option value="">Any section</option>
          {sections}
        </select>
      )}
      <select {...bind("mistake", "Mistake")}>
        <option value="">Any mistake, or none</option>
        {counted(index().mistakes, mistakeName)}
      </select>
      <div class="row">
        <span class="quiet">Score</span>
        <input type="number" step="any" placeholder="0" {...bind("least", "Lowest score")} />
        <span class="quiet">to</span>
        <input type="number" step="any" placeholder={String(state.class.total)} {...bind("most", "Highest score")} />
      </div>
      {Object.values(state.filter).some(Boolean) && (
        <div class="row quiet">
          {students.length} of {state.class.students.length}
          <button type="button" class="link" onClick={() => update({ filter: NO_FILTER })}>
            Clear the filters
          </button>
        </div>
      )}
    </search>
  );
}
