// Shows the page that the address names, and follows the address from then on.
"use strict";

function start() {
  // Lockdown Mode, and some schools' settings, turn WebAssembly off.
  if (!window.WebAssembly || !window.Worker) return view.showNotice("unsupported");
  forbidEval();
  storage.findKeeping();
  // Back, Forward, an address that is typed, and a link that another program opens in this tab.
  addEventListener("popstate", () => journeys.followBar("history"));
  journeys.followBar(performance.getEntriesByType("navigation")[0]?.type === "reload" ? "reload" : "history");
}
