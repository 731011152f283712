// Drops the second half of a double tap, and a doubled or held Enter, before anything
// else sees it. By then another button, or another page, may be under the finger.
// It goes by time and place, since iOS does not count taps.
"use strict";

window.echo = (() => {
  // In milliseconds, from the first tap, and again from when its answer is shown.
  const lasts = 500;
  // How far a finger strays, in pixels. From a square or key it must not reach the middle of the next.
  const strays = { closely: 12, widely: 40 };

  // A new page cannot know where the tap that opened it was, so it starts with one that is everywhere.
  let last = { when: performance.now(), isEverywhere: true };
  let isDropping = false;
  let isRepeat = false;

  const isRecent = () => last !== null && performance.now() - last.when < lasts;

  function renew() {
    if (last) last.when = performance.now();
  }

  // Two taps with the same name are let through: a11 on the keys, two steps of a walk, or a piece that is moved and taken up again.
  function nameOf(target) {
    if (target.closest("[data-key], #rub-out")) return "keys";
    if (target.closest("[data-repeats]")) return target.closest("[data-repeats]").id;
    return target.closest('[data-takes="move"] [role="gridcell"]')?.id;
  }

  function tapOf({ target, clientX: x, clientY: y }) {
    const isSmall = target.closest('[role="gridcell"], [data-key], #rub-out, .palette label');
    const box = (isSmall ?? target.closest("a, button, summary"))?.getBoundingClientRect();
    return { x, y, box, reach: isSmall ? strays.closely : strays.widely, name: nameOf(target) };
  }

  function isAtLast({ x, y }) {
    const { box } = last;
    const isInside = box && x >= box.left && x < box.right && y >= box.top && y < box.bottom;
    return isInside || Math.hypot(x - last.x, y - last.y) <= last.reach;
  }

  // judge takes a tap or a key. One that is dropped still counts as the last, so a third goes too.
  function judge(now, isAgain) {
    isRepeat = isAgain && Boolean(now.name) && now.name === last.name;
    isDropping = isAgain && !isRepeat;
    last = isDropping ? { ...now, name: undefined } : now;
    renew();
  }

  function drop(event) {
    if (!isDropping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function forget() {
    last = null;
    isDropping = isRepeat = false;
  }

  const before = (type, listener) => addEventListener(type, listener, { capture: true });

  before("pointerdown", (event) => {
    if (event.target.matches(".field")) return forget();
    const tap = tapOf(event);
    judge(tap, isRecent() && (last.isEverywhere || isAtLast(tap)));
    if (isDropping) event.stopImmediatePropagation();
  });
  before("pointerup", renew);
  before("pointercancel", forget);
  before("mousedown", drop);
  before("click", (event) => {
    // A screen reader's click may come with no pointer, long after a tap that was dropped.
    if (isRecent()) drop(event);
    isDropping = false;
  });

  before("keydown", (event) => {
    const presses = event.key === "Enter" || (event.key === " " && event.target.matches('button, summary, [role="gridcell"]'));
    if (!presses) return forget();
    if (event.repeat) judge({ isKey: true }, true);
    else judge({ isKey: true, name: nameOf(event.target) }, isRecent() && Boolean(last.isEverywhere || last.isKey));
    drop(event);
  });

  addEventListener("DOMContentLoaded", renew);

  return {
    // renew is called when an answer is shown, since a child may tap again before seeing it.
    renew,
    // brace is called before some HTML joins the page. If that brings something sudden, a finger may be
    // on its way to what was there before, so a tap anywhere is dropped for a moment, as on a new page.
    brace(fresh) {
      const isSudden = [...fresh.querySelectorAll("[data-sudden]")].some(({ id }) => !document.getElementById(id));
      if (isSudden) last = { when: performance.now(), isEverywhere: true };
    },
    // forget takes the next tap as meant.
    forget,
    // isRepeat tells whether the tap under way is a second one that was let through.
    isRepeat: () => isRepeat && isRecent(),
  };
})();
