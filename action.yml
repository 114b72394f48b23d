name: tiltgrade
description: Scores a pull request to a tiltgrade exercise, in TypeScript or Java, and compares it with its base.
branding:
  icon: grid
  color: orange
inputs:
  path:
    description: The folder or file that holds the work, from the root of the repository. By default it is looked for.
    required: false
  config:
    description: A configuration file, from the root of the repository. It is read from the base commit.
    required: false
  min-score:
    description: Fail if the pull request earns fewer points than this, before scaling.
    required: false
  fail-on-regression:
    description: Fail if any task earns fewer points than it did on the base.
    required: false
    default: "false"
outputs:
  score:
    description: The points earned, before scaling. Empty if the grader failed.
  max-score:
    description: The points that can be earned, before scaling.
  base-score:
    description: The points that the base earned. Empty if there is no base.
  report:
    description: The path of report.html.
  result:
    description: The path of result.json.
runs:
  using: node24
  main: scripts/action.js
