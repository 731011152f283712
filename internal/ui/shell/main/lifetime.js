// All the pages share one window. A page's scripts are given their own listeners and timers, which end with the page.
"use strict";

const lifetime = {
  names: "addEventListener, setTimeout, setInterval, requestAnimationFrame, host",

  begin() {
    const ending = new AbortController();
    const { signal } = ending;
    const whileAlive = (task) => (...args) => (signal.aborted ? undefined : task(...args));
    return {
      end: () => ending.abort(),
      whileAlive,
      // guard gives a promise that is never settled once the page has gone.
      guard: (promise) => new Promise((resolve, reject) => promise.then(whileAlive(resolve), whileAlive(reject))),
      addEventListener(type, listener, options) {
        addEventListener(type, listener, { ...(options === true ? { capture: true } : options), signal });
      },
      setTimeout: (task, delay) => setTimeout(whileAlive(task), delay),
      setInterval: whileAlive((task, delay) => {
        const timer = setInterval(task, delay);
        signal.addEventListener("abort", () => clearInterval(timer));
        return timer;
      }),
      requestAnimationFrame: (task) => requestAnimationFrame(whileAlive(task)),
    };
  },
};
