// The exercises that draw their failures in a way of their own. Handouts bundle this, so it must reach no reference.
import type { FailureBase } from "../grader/contracts/result.js";
import { callPresenter } from "../grader/report/calls/presenter.js";
import type { Presenter } from "../grader/report/presenter.js";
import { boardPresenter } from "./2048/drawing/presenter.js";

const PRESENTERS: Presenter[] = [boardPresenter];

/** The exercise of a result that names none, as those of release 1 do. */
export const FIRST_EXERCISE = "2048";

/** It goes by the failure's shape, so a stored result can be shown without its exercise. */
export function presenterOf(failure: FailureBase): Presenter {
  return PRESENTERS.find((presenter) => presenter.accepts(failure)) ?? callPresenter;
}
