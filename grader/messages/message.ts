// A message is something to tell a person, as a code with its values. Logic reads the code. The sentence comes from a
// catalogue, in the reader's language, when the message is shown.

export interface Message {
  code: string;
  values?: Values;
}

/** What fills the placeholders of a sentence. A value may itself be a message. */
export type Values = Record<string, string | number | Message>;

/** A message as a result stores it: its English sentence, and unless a release 1 wrote it, its code and values too. */
export interface Worded extends Partial<Message> {
  message: string;
}
