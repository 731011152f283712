// Makes the whiteboard's list of names as large as fits. If that would be too small to read
// from the back of the room, the list gets leaves that turn by themselves.
"use strict";

{
  const root = document.documentElement;
  const stage = document.getElementById("following");
  // A child's entry, in ems.
  const entry = { width: 15.5, height: 2.45 };
  // The size of a name, as a share of the screen's height.
  const [smallest, largest] = [0.026, 0.06];
  // A name that would be smaller than this share of the others takes two lines.
  const tightest = 0.62;
  const turnEvery = 8000;
  const isPhone = matchMedia("(max-width: 44rem)");
  let list;
  let leaves = [];
  let open = 0;
  let turning;

  // The arrangement of so many entries that gives the largest letters.
  function arrange(count, { width, height }) {
    let best = { size: 0 };
    for (let columns = 1; columns <= count; columns++) {
      const rows = Math.ceil(count / columns);
      const size = Math.min(width / columns / entry.width, height / rows / entry.height, innerHeight * largest);
      if (size > best.size) best = { size, rows };
    }
    return best;
  }

  // Makes a long name smaller, so that none is cut.
  function squeeze(name) {
    name.classList.remove("wrapped");
    name.style.removeProperty("--squeeze");
    if (name.scrollWidth <= name.clientWidth) return;
    const share = (name.clientWidth - 2) / name.scrollWidth;
    name.style.setProperty("--squeeze", Math.max(share, tightest));
    name.classList.toggle("wrapped", share < tightest);
  }

  function turnTo(leaf) {
    open = leaf % leaves.length;
    for (const [place, entries] of leaves.entries()) {
      for (const item of entries) item.hidden = place !== open;
      document.getElementById("leaves").children[place]?.setAttribute("aria-current", place === open);
    }
    for (const item of leaves[open]) item.querySelectorAll(".name, .against > span").forEach(squeeze);
    clearTimeout(turning);
    if (leaves.length > 1) turning = setTimeout(() => turnTo(open + 1), turnEvery);
  }

  // A leaf of names is called by its first and last initials, and one of standings by its number.
  function buttonFor(entries, place) {
    const initial = (item) => Array.from(item.querySelector("bdi").textContent)[0];
    const button = document.createElement("button");
    button.className = "button quiet";
    button.textContent = list.id === "seats" ? `${initial(entries[0])} – ${initial(entries[entries.length - 1])}` : place + 1;
    button.addEventListener("click", () => turnTo(place));
    return button;
  }

  function fit() {
    list = stage.querySelector(".sheet");
    root.classList.toggle("fitted", !isPhone.matches);
    const buttons = document.getElementById("leaves");
    const entries = Array.from(list?.children ?? []);
    buttons.replaceChildren();
    leaves = [entries];
    if (list && !isPhone.matches) {
      let layout = arrange(entries.length, list.getBoundingClientRect());
      for (let count = 2; layout.size < innerHeight * smallest && count <= entries.length; count++) {
        const each = Math.ceil(entries.length / count);
        leaves = Array.from({ length: Math.ceil(entries.length / each) }, (_, place) => entries.slice(place * each, (place + 1) * each));
        buttons.replaceChildren(...leaves.map(buttonFor));
        layout = arrange(each, list.getBoundingClientRect());
      }
      root.style.setProperty("--entry-size", `${layout.size}px`);
      root.style.setProperty("--entry-rows", layout.rows);
      root.style.setProperty("--entry-columns", Math.ceil(leaves[0].length / layout.rows));
    }
    turnTo(open);
  }

  stage.addEventListener("drawn", () => stage.querySelector(".sheet") !== list && fit());
  addEventListener("resize", fit);
  fit();
}
