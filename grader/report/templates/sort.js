// Sorts the table of students. The order is kept in the address, as `sort=earned` or, downwards, `sort=-earned`.
const table = /** @type {HTMLTableElement} */ (document.querySelector(".students"));
const [body] = table.tBodies;
const headings = [...table.rows[0].cells];
const rows = [...body.rows];
const collator = new Intl.Collator(undefined, { numeric: true });
let shownOrder = "";

/** @param {HTMLTableCellElement} heading @param {number} direction */
function sortedBy(heading, direction) {
  const keyed = rows.map((row) => {
    const text = row.children[heading.cellIndex].textContent;
    const number = Number.parseFloat(text);
    // No score at all is below every score.
    return { row, text, number: Number.isNaN(number) ? -Number.MAX_VALUE : number };
  });
  const isNumeric = heading.hasAttribute("data-numeric");
  keyed.sort((a, b) => direction * (isNumeric ? a.number - b.number : collator.compare(a.text, b.text)));
  return keyed.map(({ row }) => row);
}

function sort() {
  const order = new URLSearchParams(location.search).get("sort") ?? "";
  if (order === shownOrder) return;
  shownOrder = order;
  const isDown = order.startsWith("-");
  const heading = headings.find(({ dataset }) => dataset.key === order.slice(Number(isDown)));
  for (const each of headings) each.ariaSort = each === heading ? (isDown ? "descending" : "ascending") : null;
  // Emptied first: taking rows out one by one is far slower.
  body.replaceChildren();
  for (const row of heading ? sortedBy(heading, isDown ? -1 : 1) : rows) body.append(row);
}

for (const heading of headings) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  heading.addEventListener("click", () => {
    const address = new URL(location.href);
    address.searchParams.set("sort", `${heading.ariaSort === "ascending" ? "-" : ""}${heading.dataset.key}`);
    history.replaceState(null, "", address);
    sort();
  });
}
addEventListener("popstate", sort);
sort();
