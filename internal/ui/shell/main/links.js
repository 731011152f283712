// Follows a link without leaving the document. One that is to open in another tab is left to the browser.
"use strict";

function followLinks(life) {
  const opensElsewhere = (event, link) =>
    event.ctrlKey || event.metaKey || event.shiftKey || event.button !== 0 || !["", "_self", window.name].includes(link.target);

  life.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.defaultPrevented) return;
    const reference = link.getAttribute("href");
    if (addresses.isAnchor(reference)) {
      event.preventDefault();
      view.showAnchor(reference.slice(1));
    } else if (link.hasAttribute("download") || !opensElsewhere(event, link)) {
      event.preventDefault();
      journeys.follow({ address: addresses.resolve(reference) });
    }
  });
}
