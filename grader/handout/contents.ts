// Which files a handout holds.

import { DEFAULT_EXERCISE } from "../../exercises/index.js";
import { VERSION } from "../common/package.js";
import { compareText } from "../common/text.js";
import { courseTotal } from "../course/total.js";
import { isShipped } from "../exercise/shipped.js";
import type { HandoutFiles } from "../exercise/stored.js";
import { publicPartOf } from "../exercise/task.js";
import { readTranslations } from "../exercise/translations.js";
import { decodeText } from "../files/decode.js";
import { speaking } from "../messages/locales.js";
import type { Config } from "../suite/config.js";
import type { Suite } from "../suite/suite.js";
import { ASSIGNMENT_PATH, courseAssignment } from "./assignment.js";
import { entryPath, javaStubs, localBinding } from "./graded-files.js";
import { LANGUAGE_PATH, type StoredLanguage } from "./language.js";
import { hashContent, type Manifest } from "./manifest.js";
import { projectFiles } from "./project.js";
import { PUBLIC_CONFIG_PATH, publicConfigFiles } from "./public-config.js";
import { storedFiles } from "./store.js";
import { studentWorkflow, WORKFLOW_PATH } from "./workflow.js";

const TRANSLATED_ASSIGNMENT = /^README\.[a-z]{2,3}\.md$/;

export interface HandoutOptions {
  /** Built without a seed. */
  suite: Suite;
  config?: Config;
  /** The GitHub repository of the action that scores pull requests. */
  action?: string;
  /** The language that was asked for. */
  locale?: string;
}

/** Everything but the manifest. */
export async function handoutContents({ suite, config, action, locale }: HandoutOptions): Promise<HandoutFiles> {
  const files = projectFiles(suite.exercise);
  await suite.exercise.handout.rewrite?.(files, suite.tasks.map(publicPartOf));
  const course = courseTotal(suite.maxScore, config?.value);
  const translated = files.get(`README.${locale}.md`);
  for (const path of [...files.keys()].filter((each) => TRANSLATED_ASSIGNMENT.test(each))) files.delete(path);
  const assignment = decodeText(Buffer.from(translated ?? files.get(ASSIGNMENT_PATH) ?? ""));
  // What the course adds is in the language of the text around it.
  files.set(
    ASSIGNMENT_PATH,
    speaking(translated ? locale : undefined, () => courseAssignment(assignment, suite, course, config)),
  );
  const language = languageOf(suite, locale);
  if (language) files.set(LANGUAGE_PATH, `${JSON.stringify(language, undefined, 2)}\n`);

  const forAction = action !== undefined && actionTakesConfig(suite) ? config : undefined;
  const added = [
    ...(await storedFiles(suite, course)),
    ...(forAction ? await publicConfigFiles(forAction, suite) : []),
  ];
  for (const [path, text] of added) files.set(path, text);
  if (action !== undefined) files.set(WORKFLOW_PATH, workflowFor(action, forAction !== undefined));
  return files;
}

/** The titles of hidden checks stay behind, as they do in English. */
function languageOf({ exercise, tasks }: Suite, locale: string | undefined): StoredLanguage | undefined {
  const checks = tasks.flatMap((task) => task.checks);
  const isSecret = (text: string): boolean =>
    checks.some(({ title }) => title === text) && checks.every(({ title, hidden }) => hidden || title !== text);
  const ownTexts = (isShipped(exercise) ? [] : readTranslations(exercise.folder)).map(([name, { value }]) => [
    name,
    Object.fromEntries(Object.entries(value).filter(([english]) => !isSecret(english))),
  ]);
  if (locale === undefined && ownTexts.length === 0) return undefined;
  return { schemaVersion: 1, locale, ownTexts: Object.fromEntries(ownTexts) };
}

/** The action has the default exercise itself. It grades any other from the stored cases, which have the course's points. */
export function actionTakesConfig({ exercise }: Suite): boolean {
  return exercise.id === DEFAULT_EXERCISE && isShipped(exercise);
}

export function workflowFor(action: string, configured: boolean): string {
  return studentWorkflow(action, { config: configured ? PUBLIC_CONFIG_PATH : undefined });
}

/** The files of stubs, one for each language. They are the student's, and no update touches them. */
export function stubPaths({ exercise }: Suite, files: HandoutFiles): string[] {
  const inJava = javaStubs(exercise).map(({ path }) => path);
  return [entryPath(localBinding(exercise)), ...inJava.filter((path) => files.has(path))];
}

export function manifestOf(files: HandoutFiles, { suite, config, action }: HandoutOptions): Manifest {
  const stubs = stubPaths(suite, files);
  const given = [...files].filter(([path]) => !stubs.includes(path)).sort(([a], [b]) => compareText(a, b));
  return {
    schemaVersion: 1,
    version: VERSION,
    exercise: { id: suite.exercise.id, shipped: isShipped(suite.exercise) },
    configured: config !== undefined,
    action,
    files: Object.fromEntries(given.map(([path, content]) => [path, hashContent(content)])),
  };
}

export function renderManifest(manifest: Manifest): string {
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}
