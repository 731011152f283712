// What the pupils' pages and the whiteboard's have in common.
"use strict";

// Safari brings a page back from its history even when told not to keep it, and
// it may be the last child's.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

// When the tablet is handed over, every other tab goes home. The page that asks for a code is nobody's.
const owner = document.querySelector("[data-pupil]")?.dataset.pupil;
if (owner !== undefined) {
  const key = "ficheall-pupil";
  const leaveIfHandedOver = () => {
    const latest = localStorage.getItem(key);
    if (latest !== null && latest !== owner) host.replace("/");
  };
  try {
    localStorage.setItem(key, owner);
    addEventListener("storage", leaveIfHandedOver);
    // An iPad tells a sleeping tab nothing.
    addEventListener("visibilitychange", leaveIfHandedOver);
  } catch {
    // Storage is turned off. The server still sends such a tab home at its first answer.
  }
}

// This stands in for :focus-visible, which Safari has only from 15.4.
for (const [type, by] of [["keydown", "keys"], ["pointerdown", "pointer"]]) {
  addEventListener(type, () => (document.documentElement.dataset.by = by), { capture: true });
}

// The screen with the class address follows the laptop from one network to another.
const watched = document.querySelector("[data-refresh]");
if (watched) {
  let shown;
  setInterval(async () => {
    const response = await fetch(location.href, { headers: { "Ficheall-Part": "stage" } }).catch(() => null);
    document.getElementById("lost").hidden = Boolean(response?.ok);
    if (!response?.ok) return;
    const html = await response.text();
    if (html !== shown) watched.innerHTML = shown = html;
  }, 3000);
}
