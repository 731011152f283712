// Homework that is dropped anywhere on the page is taken in at once. The form works without this.
"use strict";

{
  const [form, chosen, button, busy, folder] = ["take-in", "file", "take", "busy", "folder"].map((id) => document.getElementById(id));
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const showDropping = (isDropping) => document.body.toggleAttribute("data-dropping", isDropping);
  const showBusy = (isBusy) => {
    button.disabled = isBusy;
    busy.hidden = !isBusy;
    folder.hidden = true;
  };

  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showDropping(true);
  });
  addEventListener("dragleave", () => showDropping(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showDropping(false);
    if (button.disabled) return;
    // A browser cannot send a folder, and would leave the page for one of its own errors.
    folder.hidden = !Array.from(event.dataTransfer.items).some((item) => item.webkitGetAsEntry()?.isDirectory);
    if (!folder.hidden) return;
    chosen.files = event.dataTransfer.files;
    button.click();
  });

  form.addEventListener("submit", () => showBusy(true));
  addEventListener("pageshow", () => showBusy(false));
}
