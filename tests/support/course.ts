// A course's own settings, for tests of the places that carry them: a repository and an autograder.

/** No report on a public check shows 512 for a solution that merges twice, so a test can look for that number. */
export const OWN_FIXTURE = JSON.stringify({
  task: "tilt",
  check: "own",
  board: [
    [256, 0, 0, 0],
    [256, 0, 0, 0],
    [512, 0, 0, 0],
    [0, 0, 0, 0],
  ],
  tilts: [
    {
      side: "NORTH",
      board: [
        [512, 0, 0, 0],
        [512, 0, 0, 0],
        [0, 0, 0, 0],
        [0, 0, 0, 0],
      ],
      gained: 512,
      changed: true,
    },
  ],
});

/** Worth 60, which makes 700 in all. A solution that merges twice fails it. */
export const OWN_CHECK = { task: "tilt", id: "own", title: "The course's own board", points: 60, hidden: true };
