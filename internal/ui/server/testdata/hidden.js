// Puts stages in place as play.js does, and lists what each leaves out of view.
window.hiddenIn = (stages) => {
  const needed = ".heading h1, .task, #board, #remarks, .facts, #question, .stage button:not(.meaning button), #text, #home, #language button";
  const found = [];
  let fitting, opening;
  for (const [i, html] of stages.entries()) {
    document.getElementById("stage").outerHTML = html;
    const stage = document.getElementById("stage");
    fitting = new Fitting(stage, fitting);
    fitting.fit();
    const reason = stage.querySelector("#remarks:not([data-scrolls]) > .prose");
    const unread = reason ? reason.scrollHeight - reason.clientHeight : 0;
    if (unread > 4) found.push({ Stage: i, Part: "the end of the remarks", By: unread });
    scrollTo(0, 0);
    // Squares are picked in quick succession, so a wrong one must not move the rest.
    const squares = stage.querySelector('[data-takes="square"]')?.getBoundingClientRect();
    opening ??= squares;
    const shift = i === 1 && squares ? Math.max(Math.abs(squares.top - opening.top), Math.abs(squares.bottom - opening.bottom)) : 0;
    if (shift > squares?.width / 24) found.push({ Stage: i, Part: "the board has moved", By: Math.round(shift) });
    for (const part of document.querySelectorAll(needed)) {
      const box = part.getBoundingClientRect();
      const isOutside = box.top < 0 || box.left < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1;
      const isUncovered = (y) => part.contains(document.elementFromPoint(box.x + box.width / 2, y));
      const name = part.id || part.className || part.tagName;
      if (isOutside) found.push({ Stage: i, Part: name, By: Math.round(box.bottom - innerHeight) });
      else if (!isUncovered(box.top + 3) || !isUncovered(box.bottom - 3)) found.push({ Stage: i, Part: name, By: 0 });
    }
  }
  return found;
};
