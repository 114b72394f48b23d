// Sorts and filters the table of submissions. Without this script it is whole, in the order of ids.
const table = /** @type {HTMLTableElement} */ (document.querySelector(".students"));
const [search] = document.getElementsByTagName("input");
const [choice] = document.getElementsByTagName("select");
const [tally] = document.getElementsByTagName("output");
const [body] = table.tBodies;
const headings = [...table.rows[0].cells];
const rows = [...body.rows];
const collator = new Intl.Collator(undefined, { numeric: true });

/** So that "jose" finds "José". @param {string} text */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {string[] | undefined} */
let texts;

function filter() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  if (words.length > 0)
    texts ??= rows.map((row) => fold(`${row.firstChild?.textContent} ${row.lastChild?.textContent}`));
  let shown = 0;
  for (const [index, row] of rows.entries()) {
    const isChosen = choice.value === "" || ` ${row.dataset.tags} `.includes(` ${choice.value} `);
    const matches = isChosen && words.every((word) => texts?.[index].includes(word));
    if (row.hidden === matches) row.hidden = !matches;
    if (matches) shown++;
  }
  tally.value = `${shown} of ${rows.length}`;
}

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of headings) other.ariaSort = null;
  heading.ariaSort = direction === 1 ? "ascending" : "descending";

  const keyed = rows.map((row) => {
    const text = row.children[heading.cellIndex].textContent;
    const number = Number.parseFloat(text);
    // No score at all is below every score.
    return { row, text, number: Number.isNaN(number) ? -Number.MAX_VALUE : number };
  });
  const isNumeric = heading.hasAttribute("data-numeric");
  keyed.sort((a, b) => direction * (isNumeric ? a.number - b.number : collator.compare(a.text, b.text)));
  // Emptied first: taking rows out one by one is far slower.
  body.replaceChildren();
  for (const { row } of keyed) body.append(row);
}

for (const heading of headings) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  heading.addEventListener("click", () => sortBy(heading));
}
for (const link of document.querySelectorAll("[data-show]")) {
  link.addEventListener("click", () => {
    search.value = "";
    choice.value = link.getAttribute("data-show") ?? "";
    filter();
  });
}
search.addEventListener("input", filter);
choice.addEventListener("change", filter);
filter();
