// Keeps a move that has had no answer, so that it outlasts a reload. It is kept with its turn,
// so the server takes it once at most, and only in the position that it was made in.
"use strict";

window.unsent = (() => {
  const key = "ficheall-unsent";
  const place = () => `${document.querySelector("[data-pupil]")?.dataset.pupil} ${document.getElementById("stage").dataset.url}`;

  // Storage may be turned off, and then nothing is kept.
  const ifAllowed = (task) => (...args) => {
    try {
      return task(...args);
    } catch {
      return undefined;
    }
  };

  return {
    keep: ifAllowed((move) => sessionStorage.setItem(key, JSON.stringify({ place: place(), move }))),
    forget: ifAllowed(() => sessionStorage.removeItem(key)),
    // find returns the move only to the pupil who made it, in the game that it was made in.
    find: ifAllowed(() => {
      const kept = JSON.parse(sessionStorage.getItem(key));
      return kept?.place === place() ? kept.move : undefined;
    }),
  };
})();
