// The comments at one line, or about the whole work: those that are saved, on their way, and being written.
import type { VNode } from "preact";
import type { Place } from "../../course/reviews/anchors.js";
import type { CommentText } from "../../course/reviews/format.js";
import type { GivenComment } from "../../course/reviews/marking.js";
import type { SharedComment, StudentView } from "../api.js";
import { CommentEditor, draftsOf, openEditor, PointsTag } from "./comment-editor.js";
import { send } from "./connection.js";
import { coverFor, mistakeName } from "./listing.js";
import { focus, state } from "./state.js";

type Placed = Partial<Place> & { outdated?: boolean };

export function commentedLines(student: StudentView, path: string): Set<number> {
  const all: Placed[] = [
    ...student.comments,
    ...onTheirWay(student),
    ...draftsOf(student).map(({ place }) => ({ ...place })),
  ];
  return new Set(all.flatMap(({ file, line, outdated }) => (file === path && line && !outdated ? line : [])));
}

/** Without a place: those about the whole work, and those whose line is gone. */
export function CommentsAt({ student, place }: { student: StudentView; place?: Place }): VNode {
  const isHere = ({ file, line, outdated }: Placed): boolean =>
    place ? !outdated && file === place.file && line === place.line : outdated === true || file === undefined;
  const isGone = (at?: Place): boolean =>
    !student.files.some(({ path, lines }) => path === at?.file && at.line <= lines.length);
  const drafts = draftsOf(student).filter((draft) => isHere({ ...draft.place, outdated: isGone(draft.place) }));
  const isEdited = ({ comment, placement }: GivenComment): boolean =>
    drafts.some(({ editing }) => editing?.comment === comment && editing.placement === placement);
  return (
    <div class="thread">
      {student.comments
        .filter((comment) => isHere(comment) && !isEdited(comment))
        .map((comment) => (
          <Comment key={comment.placement ?? comment.comment} student={student} comment={comment} place={place} />
        ))}
      {onTheirWay(student)
        .filter(isHere)
        .map((comment) => (
          <article key={comment.id} class="comment unsaved">
            <p>{comment.text}</p>
            <footer>
              <PointsTag {...comment} /> <span class="open">Not on disk yet</span>
            </footer>
          </article>
        ))}
      {drafts.map((draft) => (
        <CommentEditor key={draft.slot} student={student} draft={draft} />
      ))}
    </div>
  );
}

function onTheirWay({ key, comments }: StudentView): (CommentText & Placed & { id: string })[] {
  return state.unsaved.flatMap(({ change }) => {
    if (
      change.kind !== "comment" ||
      change.student !== key ||
      comments.some(({ placement }) => placement === change.id)
    )
      return [];
    const text = change.text ?? state.class.comments.find(({ id }) => id === change.comment);
    return text ? { ...text, id: change.id, file: change.at?.file, line: change.at?.line } : [];
  });
}

function Comment({ student, comment, place }: { student: StudentView; comment: GivenComment; place?: Place }): VNode {
  const { placement } = comment;
  const shared: SharedComment | undefined = state.class.comments.find(({ id }) => id === comment.comment);
  const { text, points, item, mistake, uses = 1 } = shared ?? { ...comment, mistake: undefined, uses: 1 };
  const was = { text, points, item, mistake };
  const remove = (): void => {
    const label = `Remove the comment "${text}"`;
    if (placement)
      void send({ kind: "remove-comment", student: student.key, work: student.work, id: placement }, label);
    else if (confirm(`Remove this comment from all ${uses} who have it?`)) {
      void send({ kind: "word", comment: comment.comment, text: { text, points, item }, was }, label);
    }
    focus(".code");
  };
  return (
    <article class={comment.outdated ? "comment outdated" : "comment"}>
      {comment.outdated && (
        <p class="quiet">
          <b class="open">Outdated.</b> It was at {coverFor(student.names)(`${comment.file}:${comment.line}`)}:{" "}
          <code>{comment.code}</code>
        </p>
      )}
      <p>{comment.text}</p>
      <footer>
        <PointsTag {...comment} />
        <span class="quiet">
          {mistake ? `For all ${uses} with “${mistakeName(mistake)}”` : uses > 1 && `${uses} students have this`}
        </span>
        <button
          type="button"
          class="link"
          onClick={() => openEditor(student, { place, editing: { comment: comment.comment, placement, was } })}
        >
          Edit
        </button>
        <button type="button" class="link" onClick={remove}>
          {placement ? "Remove" : "Remove for all"}
        </button>
      </footer>
    </article>
  );
}
