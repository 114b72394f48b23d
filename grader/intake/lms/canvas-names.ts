/** One way to read the name of a file in Canvas's download. */
export interface CanvasName {
  /** Empty under anonymous grading. */
  name: string;
  user: string;
  late: boolean;
  /** Absent, like `file`, for a text or a link. */
  attachment?: string;
  file?: string;
  /** All that comes before the file's own name. */
  prefix: string;
  isQuiz?: boolean;
}

const ANONYMOUS = /^(?<late>LATE_)?anon_(?<user>[A-Za-z0-9]+)_(?:(?<attachment>\d+)_(?<file>.+)|(?:text|link)\.html)$/s;
const IDS = /^_(?<late>(?:LATE|late)_)?(?<user>[1-9]\d*)_(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$/s;
/** A file that answers a quiz: `reyes_ana4101_question_88_77001_main.ts`. Nothing parts the name from the id. */
const QUIZ = /^(?<owner>[-\w]*?\d)_question_\d+_(?<attachment>\d+)_(?<file>.+)$/s;
/** Canvas writes a name in lower case, and keeps only its word characters. */
const NOT_IN_A_NAME = /[A-Z .,]/;

/** Every way to read it, leftmost first: both a group's name and a file's may hold numbers between underscores. */
export function canvasReadings(text: string): CanvasName[] {
  const quiz = QUIZ.exec(text)?.groups;
  if (quiz) return quizReadings(text, quiz);
  const anonymous = ANONYMOUS.exec(text)?.groups;
  const readings = anonymous && !/^late$/i.test(anonymous.user) ? [toName(text, "", anonymous)] : [];
  for (const { index } of text.matchAll(/_/g)) {
    const name = text.slice(0, index);
    if (NOT_IN_A_NAME.test(name)) break;
    const ids = IDS.exec(text.slice(index))?.groups;
    if (ids && !readings.some(({ user }) => user === ids.user)) readings.push(toName(text, name, ids));
  }
  return readings;
}

/** A name can end in digits too, so the id is all of the last digits, or else fewer of them. */
function quizReadings(text: string, { owner, attachment, file }: Record<string, string>): CanvasName[] {
  return [...owner.matchAll(/[1-9](?=\d*$)/g)].map(({ index }) => ({
    ...toName(text, owner.slice(0, index), { user: owner.slice(index), attachment, file }),
    isQuiz: true,
  }));
}

/** Canvas takes a file back by the first two numbers that stand between underscores, so its name may hold none. */
export function canvasReturnName({ name, prefix }: CanvasName): string {
  return `${name.replace(/(?<=^|_)\d+(?=_|$)/g, "n$&")}${prefix.slice(name.length)}_report`;
}

function toName(text: string, name: string, { late, user, attachment, file }: Record<string, string>): CanvasName {
  const prefix = file === undefined ? text.slice(0, -".html".length) : text.slice(0, -file.length - 1);
  return { name, user, late: late !== undefined, attachment, file, prefix };
}

/** Canvas numbers a file whose name the student has used before, in front of its whole extension. */
export function withoutSuffix(file: string): string {
  return file.replace(/^([^.]+?)(?:-(?:\d\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}))+(?=\.)/, "$1");
}

/** A person's or a group's name as Canvas puts it in a file name. */
export function canvasSpelling(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}
