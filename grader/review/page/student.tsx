// One student: their code, and beside it their marks, what needs attention, and their failures.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StudentView } from "../api.js";
import { Code } from "./code.js";
import { openEditor } from "./comment-editor.js";
import { show } from "./connection.js";
import { Decide, Decided, Item } from "./decisions.js";
import { coverFor, index, mistakeName, nameOf, neighbour, unreviewed } from "./listing.js";
import { Marks } from "./marks.js";
import { state, update } from "./state.js";
import { STATES } from "./student-list.js";

export function Student({ student }: { student: StudentView }): VNode {
  const { key, report, partners } = student;
  const { id, section, score, isExcused, mistakes = [], state: progress = "absent" } = index().byKey.get(key) ?? {};
  const cover = coverFor(student.names);
  const isProvisional = progress === "unreviewed" && student.marks.length > 0;
  const about = [
    !state.hidesNames && id !== nameOf(key) && id,
    section,
    partners.length > 0 && `reviewed with ${partners.map(nameOf).join(", ")}`,
  ];
  return (
    <main class="student">
      <div class="heading">
        <h2>
          <bdi>{nameOf(key)}</bdi>
        </h2>
        <span class="quiet">{about.filter(Boolean).join(" · ")}</span>
        <span class={`tag ${progress}`}>{STATES[progress].words}</span>
        <div class="row">
          <button type="button" onClick={() => show(neighbour(-1))}>
            Previous <kbd>k</kbd>
          </button>
          <button type="button" onClick={() => show(neighbour(1))}>
            Next <kbd>j</kbd>
          </button>
          <button type="button" disabled={!unreviewed()} onClick={() => show(unreviewed())}>
            Next unreviewed <kbd>u</kbd>
          </button>
        </div>
      </div>
      <Code student={student} />
      <aside aria-label="Marks and failures">
        <p class="score">
          {isExcused ? (
            <b>Excused</b>
          ) : (
            <>
              <b>{score ?? "–"}</b> of {state.class.total}
            </>
          )}
          {isProvisional && <span class="open"> so far</span>}
          {student.earned && <span class="quiet">The code earned {student.earned}</span>}
        </p>
        {report && <Marks student={student} />}
        <ul class="quiet reasons">
          {student.reasons.map((reason) => (
            <li key={reason}>{cover(reason)}</li>
          ))}
        </ul>
        {state.class.attention
          .filter((item) => item.student === key && !item.settled)
          .map((item) => (
            <Item key={item.message} item={item} />
          ))}
        {student.decisions.map((decision) => (
          <Decided key={decision.id} student={key} decision={decision} />
        ))}
        <div class="actions">
          <Decide student={key} />
          {report && (
            <button type="button" onClick={() => openEditor(student, {})}>
              Comment on the whole <kbd>c</kbd>
            </button>
          )}
          {student.files.some(({ given }) => given.length > 0) && (
            <button
              type="button"
              aria-pressed={state.showsGiven}
              onClick={() => update({ showsGiven: !state.showsGiven })}
            >
              Given code <kbd>g</kbd>
            </button>
          )}
          {report && !state.hidesNames && (
            <a href={`results/${report.split("/").map(encodeURIComponent).join("/")}`} target="_blank" rel="noreferrer">
              Full report
            </a>
          )}
        </div>
        {mistakes.map((mistake) => (
          <button key={mistake} type="button" class="everybody" onClick={() => openEditor(student, { mistake })}>
            Comment for all {index().mistakes.get(mistake)} with “{mistakeName(mistake)}”
          </button>
        ))}
        <Failures student={student} />
      </aside>
    </main>
  );
}

function Failures({ student }: { student: StudentView }): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // In a tree of its own, the report's styles and the page's leave each other alone.
    const section = (box.current?.shadowRoot ?? box.current?.attachShadow({ mode: "open" })) as ShadowRoot;
    section.innerHTML = student.failures;
    const cover = coverFor(student.names);
    const texts = document.createTreeWalker(section, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); state.hidesNames && text; text = texts.nextNode()) {
      if (text.parentElement?.closest("code, pre")) text.nodeValue = cover(String(text.nodeValue));
    }
  }, [student.failures, state.hidesNames]);
  return <section class="failures" aria-label="Failures" ref={box} />;
}
