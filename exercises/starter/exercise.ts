import { defineExercise, fc } from "tiltgrade/exercise";

export default defineExercise({
  id: "run-length",
  title: "Run-length coding",
  // Students edit this file. Its stubs are in skeleton/src/, and your solution is in reference/.
  file: "coding.ts",
  tasks: {
    // A task is the exported function of that name. Your solution gives the answers, so you write none.
    encode: {
      checks: {
        // An example is a list of arguments.
        basics: { title: "Counts each run", points: 10, examples: [["aab"], ["xyz"], ["aabaa"]] },
        "long-runs": { title: "Counts past nine", points: 5, examples: [["aaaaaaaaaaaab"]] },
        // A generator makes such lists. A failure is shrunk to the smallest that it could have made.
        "any-text": {
          title: "Works on any text",
          points: 15,
          examples: [[""]],
          generate: fc.tuple(fc.string({ unit: fc.constantFrom("a", "b", "c") })),
        },
      },
    },
  },
  // A student who goes wrong as fixtures/examples/encode.drops-last-run.ts does is told this sentence.
  mistakes: { "drops-last-run": "The last run counts too. Look at what happens when your loop ends." },
});
