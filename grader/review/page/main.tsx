// The review page.
import { render, type VNode } from "preact";
import { Bar } from "./bar.js";
import { connect } from "./connection.js";
import { AttentionPanel } from "./decisions.js";
import { Help, onKey } from "./keys.js";
import { drawWith, shownStudent, state, withDrafts } from "./state.js";
import { Student } from "./student.js";
import { StudentList } from "./student-list.js";

function Main(): VNode {
  if (state.panel === "attention") return <AttentionPanel />;
  if (state.panel === "help") return <Help />;
  const student = shownStudent();
  if (student) return <Student key={student.key} student={student} />;
  return (
    <main class="sheet quiet">{state.class.id && state.key === undefined ? "Nobody is listed." : "Loading…"}</main>
  );
}

let isDrawing = false;
drawWith(function draw() {
  // Removing a field that has the focus saves it, which asks for another drawing in the middle of this one.
  if (isDrawing) return queueMicrotask(draw);
  isDrawing = true;
  try {
    document.title = `Review ${state.class.title}`;
    render([<Bar key="bar" />, <StudentList key="list" />, <Main key="main" />], document.body);
  } finally {
    isDrawing = false;
  }
});
addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => {
  if (state.unsaved.length + withDrafts().length > 0) event.preventDefault();
});
void connect();
