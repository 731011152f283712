// The teacher's pages work without this. It helps with their forms and keeps the grid fresh.
"use strict";

// Whoever types a name for a new class, or ticks one pupil, means that choice.
for (const part of document.querySelectorAll("[data-chooses]")) {
  part.addEventListener("input", () => (document.getElementById(part.dataset.chooses).checked = true));
}

// Paper has no way to open what is folded away.
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details")) details.open = true;
});

const live = document.getElementById("live");
if (live) {
  const [follow, offline, announcer] = ["follow", "offline", "announcer"].map((id) => document.getElementById(id));
  const stuck = () => document.getElementById("alert").textContent;
  const every = 3000;
  let shown;
  let told = stuck();

  const refresh = async () => {
    let html;
    try {
      const response = await fetch(location.pathname, { headers: { "Ficheall-Part": "stage" } });
      if (response.ok) html = await response.text();
    } catch {
      // The notice below says so.
    }
    offline.hidden = html !== undefined;
    if (html && html !== shown) live.innerHTML = shown = html;
    // Only a change in who is stuck is worth interrupting for.
    const news = html ? stuck() : offline.textContent;
    if (news !== told) announcer.textContent = told = news;
  };

  const poll = async () => {
    if (follow.checked && !document.hidden) await refresh();
    setTimeout(poll, every);
  };
  follow.parentElement.hidden = false;
  setTimeout(poll, every);
}
