// An address is a path, a query and perhaps an anchor, as in the classroom. It is kept in the fragment.
"use strict";

const addresses = (() => {
  // Only for reading relative addresses. Nothing is ever asked of it.
  const nowhere = "https://ficheall.invalid";
  const parsed = (reference, from = "/") => new URL(reference, nowhere + from);
  const written = (url) => url.pathname + url.search + url.hash;

  // resolve takes a link as a page wrote it or as the shell rewrote it. It is null for a link that leads out of the edition.
  function resolve(reference, from) {
    try {
      const url = parsed(reference.replace(/^#\//, "/"), from);
      return url.origin === nowhere ? written(url) : null;
    } catch {
      return null;
    }
  }

  return {
    resolve,
    inBar: () => (location.hash.startsWith("#/") && resolve(location.hash)) || "/",
    pathOf: (address) => parsed(address).pathname,
    withoutAnchor: (address) => address.split("#")[0],
    anchorOf: (address) => address.split("#")[1],
    isAnchor: (reference) => /^#(?!\/)/.test(reference),
  };
})();
