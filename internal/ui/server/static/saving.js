// Keeps the warning that work is not being saved up to date, on every page of the teacher's.
"use strict";

{
  const [banner, grid, follow, offline] = ["saving", "live", "follow", "offline"].map((id) => document.getElementById(id));
  const every = 3000;

  // A screen reader reads the banner out each time that it is changed.
  const show = (warning) => {
    if ((warning?.outerHTML ?? "") !== banner.innerHTML) banner.replaceChildren(warning ?? "");
    banner.hidden = !warning;
  };

  // The live grid brings the warning with it.
  if (grid) {
    const watcher = new MutationObserver(() => {
      const warning = grid.querySelector(".unsaved");
      warning?.remove();
      watcher.takeRecords();
      show(warning);
    });
    watcher.observe(grid, { childList: true });
  }

  const ask = async () => {
    try {
      const response = await fetch("/teacher/saving");
      if (response.ok) show(new DOMParser().parseFromString(await response.text(), "text/html").querySelector(".unsaved"));
    } catch {
      // Ficheall has stopped, and the last that it said stands.
    }
  };

  const poll = async () => {
    const gridIsFresh = grid && follow.checked && offline.hidden;
    if (!gridIsFresh && !document.hidden) await ask();
    setTimeout(poll, every);
  };
  setTimeout(poll, every);
}
