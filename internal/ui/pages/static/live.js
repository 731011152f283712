// Keeps a page fresh from the server's events. Each element at the top of a stage that arrives
// takes the place of the page's element with its id. docs/developers/server.md has the details.
"use strict";

(() => {
  const lostNotice = document.getElementById("lost");
  // In milliseconds. The server beats every five seconds, and takes a tablet to be gone unless it connects afresh in thirty.
  const longestSilence = 12000;
  // It differs from page to page, so that a class that was paired together does not come back together.
  const betweenRenewals = 15000 + 10000 * Math.random();
  const longestHold = 5000;
  const beforeTelling = 1500;
  const [firstDelay, longestDelay] = [200, 2000];

  let source = null;
  let delay = firstDelay;
  let watchdog, retry, telling, holding;
  // latest is the newest stage that is not yet on the page.
  let latest = null;
  // arrived has the HTML that each element came as, before any script changed it.
  const arrived = new WeakMap();
  let heldSince = null;

  function connect() {
    disconnect();
    if (document.hidden) return;
    const address = new URL(lostNotice.dataset.events, location.href);
    address.searchParams.set("renews", "");
    source = new EventSource(address);
    retry = setTimeout(connect, betweenRenewals);
    const on = (name, listener) => source.addEventListener(name, (event) => (hear(), listener(event)));
    on("beat", () => {});
    on("stage", (event) => {
      latest = { html: event.data, drawn: event.lastEventId };
      showLatest();
    });
    on("go", (event) => {
      disconnect();
      location.replace(event.data);
    });
    on("rest", () => {
      disconnect();
      addEventListener("pointerdown", connect, { once: true });
    });
    source.onerror = reconnect;
    watchdog = setTimeout(reconnect, longestSilence);
  }

  function disconnect() {
    source?.close();
    source = null;
    clearTimeout(watchdog);
    clearTimeout(retry);
  }

  // A gap that mends at once is not worth telling of.
  function reconnect() {
    disconnect();
    telling ??= setTimeout(() => showLost(true), beforeTelling);
    retry = setTimeout(connect, delay);
    delay = Math.min(2 * delay, longestDelay);
  }

  function hear() {
    clearTimeout(watchdog);
    watchdog = setTimeout(reconnect, longestSilence);
    clearTimeout(telling);
    telling = null;
    delay = firstDelay;
    showLost(false);
  }

  function showLost(isLost) {
    lostNotice.hidden = !isLost || "quiet" in lostNotice.dataset;
    document.documentElement.dataset.live = isLost ? "lost" : "on";
  }

  // A stamp is a run of the server and a count. Nothing is known of another run's.
  function isBefore(stamp, other = "") {
    const [[run, count], [otherRun, otherCount]] = [stamp.split(" "), other.split(" ")];
    return run === otherRun && Number(count) < Number(otherCount);
  }

  // A tap or a drag is lost if what it began on is replaced, and an answer on its way brings a stage of its own.
  const mustWait = () => document.querySelector('[aria-busy="true"]') || (heldSince !== null && performance.now() - heldSince < longestHold);

  function showLatest() {
    clearTimeout(holding);
    if (mustWait()) {
      holding = setTimeout(showLatest, 15);
      return;
    }
    const parsed = document.createElement("template");
    parsed.innerHTML = latest.html;
    for (const fresh of [...parsed.content.children]) {
      const old = document.getElementById(fresh.id);
      if (old && !isBefore(latest.drawn, old.dataset.drawn)) replace(old, fresh);
    }
  }

  // A script that looks after the element cancels live-replace, and puts the new one in place itself.
  function replace(old, fresh) {
    if ((arrived.get(old) ?? old.outerHTML) === fresh.outerHTML) return;
    arrived.set(fresh, fresh.outerHTML);
    if (old.dispatchEvent(new CustomEvent("live-replace", { bubbles: true, cancelable: true, detail: fresh }))) swap(old, fresh);
  }

  function swap(old, fresh) {
    const focused = old.contains(document.activeElement) && document.activeElement.id;
    const opened = [...old.querySelectorAll("details[id][open]")];
    window.echo?.brace(fresh);
    old.replaceWith(fresh);
    for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  const before = (type, listener) => addEventListener(type, listener, { capture: true });
  before("pointerdown", (event) => {
    if (event.target.closest('a, button, summary, label, [role="gridcell"]')) heldSince = performance.now();
  });
  // The click comes a moment after the finger is lifted.
  for (const type of ["pointerup", "pointercancel"]) {
    before(type, () => {
      const lifted = heldSince;
      setTimeout(() => heldSince === lifted && (heldSince = null), 40);
    });
  }

  // A browser has six connections for all its tabs, so a hidden tab keeps none.
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("pagehide", disconnect);
  connect();
})();
