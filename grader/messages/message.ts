// A message is something to tell a person, as a code with its values. Logic reads the code. The sentence comes from a
// catalogue, in the reader's language, when the message is shown.

export interface Message {
  code: string;
  values?: Values;
}

/** What fills a placeholder. A message is put in as its sentence, and a list as its items with commas between. */
export type Value = string | number | boolean | Message | Value[];
export type Values = Record<string, Value>;

/**
 * A message as a result stores it: its English sentence, with its code and values. It has no code if release 1 wrote it,
 * or if the words are somebody else's, as those of a compiler or of a thrown error are.
 */
export interface Worded extends Partial<Message> {
  message: string;
}

/** The sentences of one language, by their codes, in ICU's message format. */
export type Catalogue = Record<string, string>;
