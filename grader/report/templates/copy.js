// Gives each test a button that copies it. Where the clipboard is out of reach, the test is left selected.
for (const code of document.querySelectorAll(".test pre")) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy the test" });
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected: now copy it";
    }
  });
  code.before(button);
}
