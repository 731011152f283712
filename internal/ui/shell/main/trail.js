// The browser's history, and how far down each of its pages was scrolled.
"use strict";

const trail = (() => {
  // The entry whose page is shown. By the time Back is heard of, history.state is already another's.
  let shown = null;

  const keyOf = (entry) => `ficheall-scroll-${entry}`;

  function noteScroll() {
    storage.ifAllowed(() => (scrollY > 0 ? sessionStorage.setItem(keyOf(shown), scrollY) : sessionStorage.removeItem(keyOf(shown))));
  }

  // It throws if WebKit has had a hundred changes of address in a few seconds.
  const write = (method, address) => history[method]({ entry: shown }, "", `#${address}`);

  history.scrollRestoration = "manual";
  addEventListener("pagehide", noteScroll);

  return {
    rewrite: (address) => write("replaceState", address),
    // enter is called just before a page is shown, and returns how far down it was when it was last left.
    enter(address, isNewEntry) {
      if (shown) noteScroll();
      shown = (!isNewEntry && history.state?.entry) || Math.random().toString(36).slice(2);
      storage.ifAllowed(() => write(isNewEntry ? "pushState" : "replaceState", address));
      return Number(storage.ifAllowed(() => sessionStorage.getItem(keyOf(shown))));
    },
  };
})();
