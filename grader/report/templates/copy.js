// Gives each test a button that copies it. Where the clipboard is out of reach, the test is left selected.
for (const code of document.querySelectorAll(".test pre")) {
  const { copy = "", copied = "", selected = "" } = /** @type {HTMLElement} */ (code).dataset;
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: copy });
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = copied;
    } catch {
      getSelection()?.selectAllChildren(code);
      button.textContent = selected;
    }
  });
  code.before(button);
}
