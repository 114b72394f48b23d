// Searches and filters the items of a page, which are the elements with `data-tags`. Without this script all are shown.
// What is chosen is kept in the address, so that it survives Back and a reload, also where a file may store nothing.
const [search] = document.getElementsByTagName("input");
const choices = [...document.getElementsByTagName("select")];
const [tally] = document.getElementsByTagName("output");
const items = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-tags]"))];

/** The letters that Unicode does not take apart into a plain letter and an accent. @type {Record<string, string>} */
const PLAIN = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };
/** How these letters are spelled on a keyboard that lacks them. @type {Record<string, string>} */
const SPELLED_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };
/** All but letters and digits. Some apostrophes count as letters in Unicode. */
const SIGNS = /[^\p{L}\p{N}\s]|[ʹ-ʿ]/gu;

/** The words of a text, without accents and signs: "O'Neil, José" is "oneil" and "jose". @param {string} text */
function wordsOf(text) {
  const letters = text.replaceAll("´", "").normalize("NFKD").toLowerCase().replace(/[,;]/g, " ").replace(SIGNS, "");
  return letters
    .replace(/[^\0-~]/g, (letter) => PLAIN[letter] ?? letter)
    .split(/\s+/)
    .filter(Boolean);
}

/** What a search looks in. A name is also there run together, from each word on: "delacruz". @param {HTMLElement} item */
function textOf(item) {
  const names = [...item.querySelectorAll(".who")].flatMap((who) => [
    ...[...who.children].map(({ textContent }) => textContent.normalize().toLowerCase()),
    ...(who.getAttribute("data-aliases") ?? "").split("\n"),
  ]);
  const spellings = names
    .flatMap((name) => [name, name.replace(/[äöüøå]/g, (letter) => SPELLED_OUT[letter])])
    .map(wordsOf);
  return {
    words: [...spellings.flat(), ...wordsOf(item.querySelector(".notes")?.textContent ?? "")].join(" "),
    runs: spellings.flatMap((words) => words.map((_, start) => ` ${words.slice(start).join("")}`)).join(""),
  };
}

/** Made at the first search. @type {ReturnType<typeof textOf>[] | undefined} */
let texts;

function filter() {
  const words = wordsOf(search.value);
  const found = words.length > 0 ? (texts ?? items.map(textOf)) : undefined;
  texts = found ?? texts;
  let shown = 0;
  for (const [index, item] of items.entries()) {
    const matches =
      choices.every(({ value }) => value === "" || ` ${item.dataset.tags} `.includes(` ${value} `)) &&
      words.every((word) => found?.[index].words.includes(word) || found?.[index].runs.includes(` ${word}`));
    if (item.hidden === matches) item.hidden = !matches;
    if (matches) shown++;
    // A match is of no use in a fold that stays shut.
    if (matches && found) item.parentElement?.closest("details")?.setAttribute("open", "");
  }
  tally.value = `${shown} of ${items.length}`;
}

/** A tag such as `m2` can mean another thing after the next batch, so the address has a key that does not. @param {HTMLOptionElement} option */
const keyOf = (option) => option.dataset.key ?? option.value;

function update() {
  filter();
  const address = new URL(location.href);
  const chosen = choices.map(({ name, selectedOptions }) => [name, keyOf(selectedOptions[0])]);
  for (const [name, value] of [[search.name, search.value], ...chosen]) {
    if (value === "") address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  history.replaceState(null, "", address);
}

function restore() {
  const saved = new URLSearchParams(location.search);
  search.value = saved.get(search.name) ?? "";
  for (const choice of choices) {
    choice.value = [...choice.options].find((option) => keyOf(option) === saved.get(choice.name))?.value ?? "";
  }
  filter();
}

for (const link of document.querySelectorAll("[data-show]")) {
  link.addEventListener("click", () => {
    search.value = "";
    for (const choice of choices) choice.value = choice.name === "show" ? (link.getAttribute("data-show") ?? "") : "";
    update();
  });
}
search.addEventListener("input", update);
for (const choice of choices) choice.addEventListener("change", update);
addEventListener("popstate", restore);
restore();
