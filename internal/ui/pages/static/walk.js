// The arrow keys, and a presenter's clicker, step through a game.
"use strict";

addEventListener("keydown", (event) => {
  const id = {
    Home: "walk-first", ArrowLeft: "walk-back", PageUp: "walk-back", ArrowRight: "walk-next", PageDown: "walk-next", End: "walk-last",
  }[event.key];
  const button = id && document.getElementById(id);
  if (!button || event.altKey || event.ctrlKey || event.metaKey || event.target.matches(".field")) return;
  event.preventDefault();
  button.click();
});
