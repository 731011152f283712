// A page works without this. It adds a button that prints, and a chooser of files in the page's language.
"use strict";

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

// The browser's own button would be in the laptop's language, not the page's.
const file = document.getElementById("file");
if (file) {
  const showName = () => (document.getElementById("picked").textContent = Array.from(file.files, (f) => f.name).join(", "));
  file.classList.add("unseen");
  file.addEventListener("change", showName);
  addEventListener("pageshow", showName);
  document.getElementById("picker").hidden = false;
}

// A screen reader does not announce what was on a page when it loaded.
document.querySelector("[data-tell]")?.focus();
