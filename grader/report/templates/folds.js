// A link to something folded opens it, and so does printing.

/** @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

reveal(location.hash);
addEventListener("click", ({ target }) => {
  if (target instanceof Element) reveal(target.closest("a")?.hash ?? "");
});

addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details")].filter(({ open }) => !open);
  for (const fold of closed) fold.open = true;
  const restore = () => {
    for (const fold of closed) fold.open = false;
  };
  addEventListener("afterprint", restore, { once: true });
});
