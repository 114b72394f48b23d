// Places in the ZIP, which Gradescope unpacks into `/autograder/source`. The two scripts name them too.
export const CONFIG_PATH = "config/tiltgrade.json";
export const FIXTURES_PATH = "config/fixtures";
export const EXERCISE_PATH = "config/exercise";
export const TRIAL_PATH = "trial";
export const PACKAGE_PATH = "tiltgrade";
export const NOT_GRADED_PATH = "not-graded.json";
