// A terminal sends the letter that was typed, and not which key was pressed. This finds the key from the letter.

const KEYS = "wasdunhpq";

/** What those keys type on layouts that have no Latin letters. A space stands for a key that types no letter. */
const LAYOUTS = {
  russian: "цфывгтрзй",
  ukrainian: "цфівгтрзй",
  greek: "ςασδθνηπ ",
  hebrew: " שדגומיפ ",
  arabic: "صشسيعىاحض",
  korean: "ㅈㅁㄴㅇㅕㅜㅗㅔㅂ",
};

/** The game's key for something that was typed, or "" if there is none. */
export function keyFor(typed: string): string {
  const letter = typed.toLowerCase();
  if (!/^\p{L}$/u.test(letter)) return "";
  const layout = Object.values(LAYOUTS).find((letters) => letters.includes(letter));
  // Normalising turns a full-width letter, as a Chinese or Japanese input method may send it, into a plain one.
  return layout ? KEYS[layout.indexOf(letter)] : letter.normalize("NFKC");
}
