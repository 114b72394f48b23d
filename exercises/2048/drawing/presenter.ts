// How the reports show a failure of 2048.
import type { Presenter } from "../../../grader/report/presenter.js";
import type { Failure } from "../cases/failure.js";
import { USUAL_SIZE, weigh } from "../cases/size.js";
import { say } from "../messages/index.js";
import { packageOf } from "../terms/terms.js";
import { boardsView } from "./board-view.js";
import { describeFailure } from "./describe.js";
import { drawBoards, picturesOf } from "./draw.js";
import { javaTest } from "./java-test.js";
import { replayView } from "./replay-view.js";
import { typescriptTest } from "./typescript-test.js";

/** One check holds the lines for all these mistakes, so its title may state a rule that the code keeps. */
const BROKEN_RULES = ["merges-twice", "merges-across-tile", "merges-wrong-pair", "misses-merge"] as const;

export const boardPresenter: Presenter<Failure> = {
  id: "2048",
  accepts: (failure) => "board" in failure,
  headline({ mistake }) {
    const rule = BROKEN_RULES.find((id) => id === mistake?.id);
    return rule && say(`2048.rule.${rule}`);
  },
  describe: describeFailure,
  draw: (failure, canvas) => drawBoards(picturesOf(failure), canvas),
  view: boardsView,
  traceView({ replay, before, board, error }) {
    // A call of board.move with arguments that name no cell is not in the list, though its error may be this one.
    if (replay === undefined || (error && replay.moves.length === 0)) return undefined;
    return replayView(replay, before ?? board);
  },
  test(failure, { language, task, title }) {
    // A test of that case alone would pass.
    if (failure.afterOtherCases) return undefined;
    if (language === "java") return { file: `${packageOf(failure.term)}/Debug.java`, code: javaTest(task, failure) };
    return { file: "tests/mine.test.ts", command: "npm test -- mine", code: typescriptTest(task, title, failure) };
  },
  weigh,
  canWait: ({ board }) => board.length !== USUAL_SIZE,
  abridge: ({ replay, ...failure }) => failure,
};
