"use strict";

// A button with data-copy copies the text box of that id, and says so in the
// status beside it.
document.addEventListener("click", async (event) => {
  const button = event.target.closest("button[data-copy]");
  if (!button) return;
  const box = document.getElementById(button.dataset.copy);
  const status = button.parentElement.querySelector("[role=status]");
  const say = (words) => { if (status) status.textContent = words; };
  for (const earlier of document.querySelectorAll(".copied")) earlier.textContent = "";
  try {
    await navigator.clipboard.writeText(box.value);
    say("Copied.");
  } catch {
    // Some browsers keep the clipboard from a page opened as a file.
    box.focus();
    box.select();
    if (document.execCommand("copy")) {
      button.focus();
      say("Copied.");
    } else {
      say("The text is selected: press Ctrl+C, or ⌘C on a Mac.");
    }
  }
});
