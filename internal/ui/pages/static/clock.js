// Counts each running clock down from what the server sent. It decides nothing: at zero,
// and when the tablet wakes, it says that the stage is stale, and the server's answer stands.
"use strict";

(() => {
  // In milliseconds.
  const tick = 200;
  const betweenAsking = 1000;
  // When each clock was first seen.
  const seen = new WeakMap();
  let asked = -Infinity;

  // A part of a second counts as one, so 0:00 is never shown while there is time left.
  function written(left) {
    const seconds = Math.ceil(left / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  function ask() {
    asked = performance.now();
    dispatchEvent(new Event("stale"));
  }

  function count() {
    const now = performance.now();
    for (const clock of document.querySelectorAll(".clock[data-running]")) {
      if (!seen.has(clock)) seen.set(clock, now);
      const left = Math.max(0, clock.dataset.left - (now - seen.get(clock)));
      if (clock.textContent !== written(left)) clock.textContent = written(left);
      clock.classList.toggle("low", left < clock.dataset.low);
      if (left === 0 && now - asked > betweenAsking) ask();
    }
  }

  count();
  setInterval(count, tick);
  addEventListener("staged", count);
  // A sleeping tablet's own time stands still.
  addEventListener("visibilitychange", () => document.hidden || ask());
})();
