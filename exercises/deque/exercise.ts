import { calls, defineExercise, fc } from "tiltgrade/exercise";

const item = fc.tuple(fc.integer({ min: 1, max: 999 }));
const nothing = fc.tuple();
const index = (max: number) => fc.tuple(fc.integer({ min: 0, max }));
const adds = { addFirst: item, addLast: item };
const removes = { removeFirst: nothing, removeLast: nothing };
const counts = { size: nothing, isEmpty: nothing };
const all = { ...adds, ...removes, ...counts, get: index(12) };

/** The same call, made with 1, 2, 3 and so on, or with no argument. */
const times = (count: number, method: string) =>
  Array.from({ length: count }, (_, at) => (method.startsWith("add") ? [method, at + 1] : [method]));
const getAll = (count: number) => Array.from({ length: count }, (_, at) => ["get", at]);

/** Fills it from one end, reads it, nearly empties it from one end, and reads it again. */
const fillAndDrain = (count: number, left: number) =>
  ["addFirst", "addLast"].flatMap((add) =>
    ["removeFirst", "removeLast"].map((remove) => [
      ...[...times(count, add), ...getAll(count), ...times(count - left, remove), ...getAll(left)],
      ...[["addFirst", 998], ["addLast", 999], ["size"], ...times(left + 2, remove)],
    ]),
  );

export default defineExercise({
  id: "deque",
  title: "A double-ended queue",
  file: "deque.ts",
  java: "deque.ArrayDeque",
  tasks: {
    adding: {
      class: "ArrayDeque",
      checks: {
        counts: {
          title: "Counts the items that were added",
          points: 10,
          examples: [[["isEmpty"], ["size"], ["addFirst", 1], ["addLast", 2], ["isEmpty"], ["size"]]],
          generate: calls({ ...adds, ...counts }, { max: 7 }),
          count: 12,
        },
        order: {
          title: "get finds each item, counting from the front",
          points: 15,
          examples: [[["addLast", 1], ["addLast", 2], ["addFirst", 3], ...getAll(3)]],
          generate: calls({ ...adds, get: index(3) }, { min: 4, max: 7 }),
          count: 24,
        },
        "past-the-end": {
          title: "get gives null where there is no item",
          points: 5,
          requires: ["order"],
          examples: [0, 1, 3, 7].map((count) => [...times(count, "addLast"), ...getAll(20).slice(count)]),
        },
      },
    },
    removing: {
      class: "ArrayDeque",
      checks: {
        "both-ends": {
          title: "Removes from either end",
          points: 20,
          examples: [[...times(4, "addLast"), ["removeFirst"], ["removeLast"], ["size"], ...getAll(2)]],
          generate: calls({ ...adds, ...removes }, { min: 4, max: 7, weights: { addFirst: 2, addLast: 2 } }),
          count: 24,
        },
        "when-empty": {
          title: "Gives null where nothing is left, and stays usable",
          points: 10,
          requires: ["both-ends"],
          examples: [[...times(4, "addLast"), ["removeFirst"], ["removeLast"], ...getAll(4)]],
          generate: calls({ ...all, get: index(2) }, { min: 4, max: 12, weights: { removeFirst: 2, removeLast: 2 } }),
          count: 24,
        },
      },
    },
    resizing: {
      class: "ArrayDeque",
      checks: {
        grows: {
          title: "Holds any number of items",
          points: 15,
          examples: [8, 9, 17].flatMap((count) => [
            [...times(count, "addFirst"), ...getAll(count)],
            [...times(count, "addLast"), ...getAll(count)],
            [...times(3, "addFirst"), ...times(count, "addLast"), ...getAll(count + 3)],
          ]),
        },
        shrinks: {
          title: "Keeps its items while it fills and empties",
          points: 10,
          examples: [...fillAndDrain(9, 0), ...fillAndDrain(17, 3), ...fillAndDrain(66, 2)],
        },
        "any-calls": {
          title: "Works for any calls in any order",
          points: 10,
          generate: calls(all, { min: 40, max: 90, weights: { addFirst: 2, addLast: 2 } }),
          count: 12,
        },
        "two-deques": {
          title: "Two deques do not disturb each other",
          points: 5,
          examples: [[["addLast", 1], ["b.addLast", 2], ["b.addFirst", 3], ["get", 0], ["b.get", 0], ["removeLast"]]],
          generate: calls({ ...adds, ...counts }, { min: 6, max: 12, objects: 2 }),
          count: 8,
        },
      },
    },
  },
  mistakes: {
    "size-goes-negative": "Removing from an empty deque changes nothing. Check for that before you change any field.",
    "get-ignores-front": "get counts from the front item, which is not always at the start of the array.",
    "get-wraps-round":
      "An index past the last item is not in the deque, even where it leads round to an item in the array.",
    "stale-item": "An item that was removed can still be in the array. Decide from the size what is in the deque.",
    "copies-in-array-order":
      "When the array is replaced, the items may wrap round its end. Copy them from the front item on.",
    "never-grows": "The array is full, so the new item took the place of an old one. Make room first.",
    "shared-state": "Each deque needs its own items and counts. A static field is shared by all of them.",
  },
});
