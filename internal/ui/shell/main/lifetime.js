// All the pages share one window. A page's scripts are given their own listeners and timers, which end with the page.
"use strict";

const lifetime = {
  names: "addEventListener, setTimeout, setInterval, requestAnimationFrame, host",

  begin() {
    const ending = new AbortController();
    const { signal } = ending;
    const whileAlive = (task) => (...args) => (signal.aborted ? undefined : task(...args));
    // A timer that was left waiting would keep its page in memory.
    const timers = [];
    const noted = (start) => whileAlive((task, delay) => {
      const timer = start(task, delay);
      timers.push(timer);
      return timer;
    });
    return {
      end() {
        ending.abort();
        for (const timer of timers) clearTimeout(timer);
      },
      whileAlive,
      // guard gives a promise that is never settled once the page has gone.
      guard: (promise) => new Promise((resolve, reject) => promise.then(whileAlive(resolve), whileAlive(reject))),
      addEventListener(type, listener, options) {
        addEventListener(type, listener, { ...(options === true ? { capture: true } : options), signal });
      },
      setTimeout: noted(setTimeout),
      setInterval: noted(setInterval),
      requestAnimationFrame: (task) => requestAnimationFrame(whileAlive(task)),
    };
  },
};
