// What the pupils' pages and the whiteboard's have in common.
"use strict";

// Safari brings a page back from its history even when told not to keep it, and
// it may be the last child's.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

// The screen with the class address follows the laptop from one network to another.
const watched = document.querySelector("[data-refresh]");
if (watched) {
  let shown;
  setInterval(async () => {
    const response = await fetch(location.href, { headers: { "Ficheall-Part": "stage" } }).catch(() => null);
    if (!response?.ok) return;
    const html = await response.text();
    if (html !== shown) watched.innerHTML = shown = html;
  }, 3000);
}
