// The keys, and the sheet that lists them.
import type { VNode } from "preact";
import type { StudentView } from "../api.js";
import { moveInCode } from "./code.js";
import { openEditor } from "./comment-editor.js";
import { show } from "./connection.js";
import { neighbour, unreviewed } from "./listing.js";
import { finish } from "./marks.js";
import { focus, shownStudent, state, update } from "./state.js";

const click = (selector: string): void => document.querySelector<HTMLElement>(selector)?.click();

function withStudent(act: (student: StudentView) => void): () => void {
  return () => {
    const student = state.panel === "student" && shownStudent();
    if (student && student.report !== undefined) act(student);
  };
}

function toggle(panel: typeof state.panel): void {
  update({ panel: state.panel === panel ? "student" : panel });
  focus(".sheet, .code");
}

const KEYS: [key: string, words: string, act?: () => void][] = [
  ["j", "The next student in the list", () => show(neighbour(1))],
  ["k", "The previous student", () => show(neighbour(-1))],
  ["u", "The next one who is not reviewed", () => show(unreviewed())],
  ["↓ ↑", "Move along the lines. Page Down, Page Up, Home and End go further"],
  ["Enter", "Comment on this line, or open this fold. In a comment it saves, and with Shift begins a new line"],
  ["Tab", "From a line, reach its comments"],
  ["c", "Comment on the work as a whole", withStudent((student) => openEditor(student, {}))],
  ["e", "Comment for everybody who made this student's mistake", () => click(".everybody")],
  ["m", "Type the marks", () => focus(".marks input:enabled")],
  [
    "D",
    "With Shift, so that no stray key marks anybody. Done: blank marks get their full points, and the next unreviewed student appears",
    withStudent(finish),
  ],
  ["s", "Settle the first item, or decide something about this student", () => click(".decide")],
  ["g", "Show or fold the given code", () => update({ showsGiven: !state.showsGiven })],
  ["h", "Hide or show names", () => update({ hidesNames: !state.hidesNames })],
  ["a", "All that needs attention", () => toggle("attention")],
  ["/", "Find a student, and reach the filters", () => focus("#search")],
  ["f", "The files: the upload, the grades and the reports", () => openFiles()],
  ["?", "These keys", () => toggle("help")],
  ["Esc", "Leave a field or a sheet"],
];

function openFiles(): void {
  document.getElementById("files")?.showPopover();
  focus("#files a");
}

export function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const target = event.target as HTMLElement;
  const isInField = target.closest("input, textarea, select, form") !== null;
  if (event.key === "Escape") {
    if (!isInField) update({ panel: "student" });
    focus(".sheet, .code");
  }
  if (isInField) return;
  const [, , act] = KEYS.find(([key]) => key === event.key) ?? [];
  // A key that is held down may page through students, but must not mark them.
  if (act && !(event.repeat && event.key === "D")) act();
  if (act || (!target.closest("aside") && moveInCode(event.key))) event.preventDefault();
}

export function Help(): VNode {
  return (
    <main class="sheet" tabIndex={-1}>
      <h2>Keys</h2>
      <table>
        <tbody>
          {KEYS.map(([key, words]) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key}</kbd>
              </th>
              <td>{words}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </main>
  );
}
