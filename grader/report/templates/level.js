// A click on a matching block brings its counterpart level with it. Without this script a block's number is a plain link.

/** How far below the top of its listing a block is shown. @param {HTMLElement} block @param {HTMLElement} listing */
const depthOf = (block, listing) => block.getBoundingClientRect().top - listing.getBoundingClientRect().top;

/** Where the file ends too soon to scroll that far, blank space makes up for it. @param {HTMLElement} block @param {number} depth */
function bringTo(block, depth) {
  const listing = /** @type {HTMLElement} */ (block.parentElement);
  listing.style.cssText = "--after: 200vh";
  const wanted = listing.scrollTop + depthOf(block, listing) - depth;
  const spare = listing.scrollHeight - listing.clientHeight - wanted;
  listing.style.cssText = `--before: ${Math.max(0, -wanted)}px; --after: max(0px, 200vh - ${Math.floor(spare)}px)`;
  listing.scrollTop = wanted;
}

addEventListener("click", (event) => {
  const clicked = event.target instanceof Element ? event.target.closest("pre") : null;
  const link = clicked?.querySelector("a");
  const other = link && document.getElementById(link.hash.slice(1));
  const own = other && document.getElementById(other.querySelector("a")?.hash.slice(1) ?? "");
  // Selecting text to copy it ends in a click too.
  if (!other || !own?.parentElement || getSelection()?.isCollapsed === false) return;
  event.preventDefault();
  const depth = Math.max(0, depthOf(own, own.parentElement));
  if (depth === 0) bringTo(own, 0);
  bringTo(other, depth);
  for (const block of document.querySelectorAll(".level")) block.classList.remove("level");
  for (const block of [own, other]) block.classList.add("level");
  // On a narrow screen the other side is above or below.
  if (own.offsetLeft === other.offsetLeft) other.scrollIntoView({ block: "nearest" });
});
