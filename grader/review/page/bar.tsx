// The top of the page: how far the class is, whether all is saved, and whatever is not.
import type { VNode } from "preact";
import { discard, sendAnyway, show } from "./connection.js";
import { index, nameOf } from "./listing.js";
import { NO_FILTER, state, update, withDrafts } from "./state.js";

const CONNECTION = {
  open: "",
  lost: "The server does not answer. What is not saved stays here, and is sent when it is back.",
  replaced: "The server was started again. Open the new address that it printed: what is not saved goes with you.",
};

export function Bar(): VNode {
  const { title, attention, files, manual } = state.class;
  const { withWork, done, unreviewed } = index().progress;
  const unmarked = manual.length === 0 ? 0 : unreviewed;
  const toggle = (panel: typeof state.panel) => ({
    "aria-pressed": state.panel === panel,
    onClick: () => update({ panel: state.panel === panel ? "student" : panel }),
  });
  return (
    <header>
      <div class="top">
        <h1>{title}</h1>
        <progress max={withWork} value={done} aria-label="Reviewed" />
        <span class="quiet">
          {done} of {withWork} reviewed
        </span>
        <SaveState />
        <button type="button" {...toggle("attention")}>
          Needs attention <b class="count">{attention.filter(({ settled }) => !settled).length}</b>
        </button>
        <button type="button" aria-pressed={state.hidesNames} onClick={() => update({ hidesNames: !state.hidesNames })}>
          Hide names
        </button>
        <button type="button" popovertarget="files">
          Files
        </button>
        <div id="files" popover="auto">
          <p class="quiet">
            {state.status.isBehind ? "They are being brought up to date." : "They hold every saved change."}
          </p>
          {unmarked > 0 && (
            <p>
              <button
                type="button"
                class="link"
                onClick={() => update({ filter: { ...NO_FILTER, show: "unreviewed" } })}
              >
                {unmarked} not marked yet
              </button>
              {files.includes("upload.csv") && ", and left out of the upload"}
            </p>
          )}
          {files.map((name) => (
            <a
              key={name}
              href={`results/${name}`}
              target={name.endsWith(".html") ? "_blank" : undefined}
              rel="noreferrer"
            >
              {name}
            </a>
          ))}
        </div>
        <button type="button" {...toggle("help")}>
          Keys <kbd>?</kbd>
        </button>
      </div>
      <Troubles />
    </header>
  );
}

function SaveState(): VNode {
  const [drafted] = withDrafts();
  const hasFailed = state.unsaved.some(({ problem }) => problem);
  return (
    <p class="save" role="status">
      {hasFailed ? (
        <b class="bad">Not on disk: {state.unsaved.length}</b>
      ) : state.unsaved.length > 0 ? (
        "Saving…"
      ) : drafted !== undefined ? (
        <button type="button" class="link open" onClick={() => show(drafted)}>
          Draft for <bdi>{nameOf(drafted)}</bdi>
        </button>
      ) : (
        state.hasSaved && <b class="good">Saved</b>
      )}
    </p>
  );
}

function Troubles(): VNode {
  const { connection, status, unsaved } = state;
  const isHeldUp = unsaved.some(({ problem }) => problem?.kind === "failed");
  return (
    <div class="troubles" role="alert">
      {connection !== "open" && <p class="notice bad">{CONNECTION[connection]}</p>}
      {status.problem && (
        <p class="notice bad">
          <b>The results are not up to date.</b> {status.problem}
        </p>
      )}
      {unsaved
        .filter(({ problem }) => problem || isHeldUp)
        .map((entry) => (
          <div key={entry.id} class="notice open row">
            <span>
              {"student" in entry.change && (
                <b>
                  <bdi>{nameOf(entry.change.student)}</bdi>:{" "}
                </b>
              )}
              {entry.label}. <span class="bad">{entry.problem?.message}</span>
            </span>
            {entry.problem?.kind === "conflict" && (
              <button type="button" onClick={() => sendAnyway(entry)}>
                Use mine
              </button>
            )}
            <button type="button" onClick={() => discard(entry)}>
              {entry.problem?.kind === "conflict" ? "Keep theirs" : "Discard"}
            </button>
          </div>
        ))}
    </div>
  );
}
