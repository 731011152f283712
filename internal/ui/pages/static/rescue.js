// Keeps a fault in a script from leaving the board dead. The server has all that the
// pupil has done, so the last resort is to load the step again.
"use strict";

window.rescue = (() => {
  let isTouched = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isTouched = true), { capture: true });

  // The script that did not arrive may be host.js.
  const hostOrBrowser = () => window.host ?? location;
  const wasReloaded = () => window.host?.wasReloaded ?? performance.getEntriesByType("navigation")[0]?.type !== "navigate";

  // It cannot loop: a page reloads by itself only once, and after that only for a tap or a key.
  function reload(fault) {
    console.warn(fault);
    const stage = document.getElementById("stage");
    if (isTouched && stage) hostOrBrowser().replace(stage.dataset.url);
    else if (isTouched || !wasReloaded()) hostOrBrowser().reload();
    else document.getElementById("broken").hidden = false;
  }

  // A script that did not arrive.
  addEventListener("error", (event) => event.target instanceof HTMLScriptElement && reload(event.target.src), { capture: true });

  // An asynchronous task is watched to its end.
  const watched = (task, onFault) => (...args) => {
    try {
      const result = task(...args);
      return result instanceof Promise ? result.catch(onFault) : result;
    } catch (fault) {
      return onFault(fault);
    }
  };

  return {
    // vital wraps a task that the board cannot do without.
    vital: (task) => watched(task, reload),
    // optional runs a task that the board can do without.
    optional: (task) => watched(task, (fault) => console.warn(fault))(),
  };
})();
