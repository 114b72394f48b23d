// Talks to the server. A change stays in the outbox, and in the browser's storage, until the server has it on disk.
import type { Change, ClassView, Outcome, Status, StudentView } from "../api.js";
import { neighbour, unreviewed } from "./listing.js";
import { newId, state, type Unsaved, update } from "./state.js";

const POLL_MS = 1000;
const PATIENCE_MS = 30_000;
const KEPT_VIEWS = 30;

/** Undefined where there is no answer, or no such thing. */
export async function get<T>(path: string): Promise<T | undefined> {
  const response = await request(path);
  return response?.ok ? response.json().catch(() => undefined) : undefined;
}

async function request(path: string, init?: RequestInit): Promise<Response | undefined> {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined);
  const connection = response === undefined ? "lost" : response.status === 403 ? "replaced" : "open";
  if (connection !== state.connection) update({ connection });
  return response;
}

export async function connect(): Promise<void> {
  await catchUp();
  while (state.class.id === "") await pause().then(catchUp);
  const stored = Object.keys(localStorage).filter((name) => name.startsWith(storageKey("")));
  update({ unsaved: stored.sort().map((name) => JSON.parse(String(localStorage.getItem(name)))) });
  // Another tab has taken over a change that this one could not deliver.
  addEventListener("storage", ({ key, newValue }) => {
    if (key && newValue === null) update({ unsaved: state.unsaved.filter(({ id }) => storageKey(id) !== key) });
  });
  for (;;) await deliver().then(pause).then(catchUp);
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** Fetches the class again if it has changed. */
async function catchUp(): Promise<void> {
  const status = await get<Status>("status");
  if (status === undefined || status.version < state.status.version) return;
  if (status.version !== state.status.version) {
    const [view] = await Promise.all([get<ClassView>("class"), load(state.key, status.version)]);
    if (view === undefined || status.version < state.status.version) return;
    Object.assign(state, { class: view, status });
    show(view.students.some(({ key }) => key === state.key) ? state.key : (unreviewed() ?? neighbour(1)), state.panel);
  } else if (JSON.stringify(status) !== JSON.stringify(state.status)) update({ status });
  await load(state.key);
}

/** Shows a student, and fetches those who are likely to be next. */
export function show(key: string | undefined, panel: typeof state.panel = "student"): void {
  update({ key: key ?? state.key, panel });
  void load(state.key).then(() =>
    Promise.all([...new Set([neighbour(1), unreviewed(), neighbour(-1)])].map((next) => load(next))),
  );
}

async function load(key: string | undefined, version = state.status.version): Promise<void> {
  const isFresh = (): boolean => (state.views.get(String(key))?.version ?? -1) >= version;
  if (key === undefined || isFresh()) return;
  const view = await get<StudentView>(`student?${new URLSearchParams({ key })}`);
  if (view === undefined || isFresh()) return;
  state.views.delete(key);
  state.views.set(key, { version, view });
  const [oldest] = [...state.views.keys()].filter((each) => each !== state.key);
  if (state.views.size > KEPT_VIEWS) state.views.delete(oldest);
  if (key === state.key) update();
}

let sent = 0;

/** Resolves once it has been tried. The entry then has its `problem`, if there was one. */
export async function send(change: Change, label: string): Promise<Unsaved> {
  // The ids sort in the order of the changes, which is the order in which they must arrive.
  const entry: Unsaved = { id: `${Date.now()}-${String(sent++).padStart(6, "0")}-${newId()}`, change, label };
  try {
    localStorage.setItem(storageKey(entry.id), JSON.stringify(entry));
  } catch {
    // Without storage it still stays for as long as the page does.
  }
  update({ unsaved: [...state.unsaved, entry] });
  await deliver();
  return entry;
}

export function sendAnyway(entry: Unsaved): void {
  discard(entry);
  void send({ ...entry.change, force: true }, entry.label);
}

export function discard(entry: Unsaved): void {
  localStorage.removeItem(storageKey(entry.id));
  update({ unsaved: state.unsaved.filter((other) => other !== entry) });
}

let delivering = Promise.resolve();

/** One change at a time and in order. It stops at one that could not be written, to try that again later. */
function deliver(): Promise<void> {
  delivering = delivering.then(async () => {
    for (const entry of state.unsaved) {
      if (!state.unsaved.includes(entry) || (entry.problem?.kind ?? "failed") !== "failed") continue;
      const outcome = await post(entry.change);
      entry.problem = outcome.kind === "saved" ? undefined : outcome;
      if (outcome.kind !== "failed") await catchUp();
      if (outcome.kind === "saved") {
        state.hasSaved = true;
        discard(entry);
      } else update();
      if (outcome.kind === "failed") return;
    }
  });
  return delivering;
}

async function post(change: Change): Promise<Outcome> {
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(change) };
  const response = await request("change", init);
  const text = await response?.text().catch(() => undefined);
  if (!response || text === undefined || response.status === 403)
    return { kind: "failed", message: "The server does not answer." };
  if (response.headers.get("Content-Type") === "application/json") return JSON.parse(text);
  return { kind: response.status < 500 ? "refused" : "failed", message: text };
}

function storageKey(id: string): string {
  return `unsaved ${state.class.id} ${id}`;
}
