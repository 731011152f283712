// Keeps a tournament's page fresh, and sends its results and the timer's buttons without
// leaving it. One request goes at a time, so answers come in the order of the taps.
"use strict";

{
  const stage = document.getElementById("following");
  const adrift = document.getElementById("adrift");
  const every = 1500;
  const patience = 8000;
  // A tap so soon after the page opened, or after one that puts another button in its place, is the second half of that one.
  const settling = 500;
  let settledFrom = 0;

  const partsOf = (root) => Array.from(root.querySelectorAll("[data-part]"));
  const textsOf = (root) => new Map(partsOf(root).map((part) => [part.id, part.outerHTML]));
  let shown = textsOf(stage);
  // By the id of a form: the id of the button that is on its way, and why the last one was not saved.
  const sending = new Map();
  const unsaved = new Map();
  let isOffline = false;
  let queue = Promise.resolve();

  // Only what has changed is replaced, so that nothing moves under a finger.
  function draw(html) {
    const fresh = document.createElement("div");
    fresh.innerHTML = html;
    const texts = textsOf(fresh);
    const focused = document.activeElement?.id;
    const changed = partsOf(fresh).filter((part) => shown.get(part.id) !== part.outerHTML);
    if ([...texts.keys()].join() !== [...shown.keys()].join()) stage.replaceChildren(...fresh.childNodes);
    else for (const part of changed) document.getElementById(part.id).replaceWith(part);
    shown = texts;
    for (const part of changed) if (part.matches(".settled")) unsaved.delete(part.id);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    stage.dispatchEvent(new Event("drawn"));
  }

  function mark() {
    for (const id of unsaved.keys()) if (!document.getElementById(id)) unsaved.delete(id);
    for (const form of stage.querySelectorAll("[data-stay]")) {
      form.classList.toggle("unsaved-result", unsaved.has(form.id));
      for (const button of form.querySelectorAll("button")) button.classList.toggle("sending", sending.get(form.id) === button.id);
    }
    const news = [...unsaved.values(), isOffline ? adrift.dataset.offline : ""].join(" ").trim();
    if (adrift.lastChild.textContent !== news) adrift.lastChild.textContent = news;
    adrift.hidden = !news;
  }

  // ask returns nothing if all went well, and otherwise the server's reason, which may be empty.
  async function ask(address, body) {
    const limit = new AbortController();
    const timeout = setTimeout(() => limit.abort(), patience);
    try {
      const response = await fetch(address, { method: body ? "POST" : "GET", body, headers: { "Ficheall-Part": "stage" }, signal: limit.signal });
      const text = await response.text();
      isOffline = !response.ok && response.status !== 422;
      // The round has been undone, or the tournament deleted.
      if (!body && (response.redirected || response.status === 404)) location.assign(response.url);
      else if (response.ok) draw(text);
      else return isOffline ? "" : text;
    } catch {
      isOffline = true;
      return "";
    } finally {
      clearTimeout(timeout);
    }
  }

  function inTurn(task) {
    queue = queue.then(task).then(mark);
    return queue;
  }

  stage.addEventListener("click", (event) => {
    const button = event.target.closest("[data-stay] button");
    if (!button) return;
    event.preventDefault();
    const { form } = button;
    if (performance.now() - settledFrom < settling) return;
    if ("changesButtons" in form.dataset) settledFrom = performance.now();
    const body = new URLSearchParams(new FormData(form));
    body.set(button.name, button.value);
    sending.set(form.id, button.id);
    mark();
    inTurn(async () => {
      const reason = await ask(form.action, body);
      if (sending.get(form.id) === button.id) sending.delete(form.id);
      if (reason === undefined) unsaved.delete(form.id);
      else unsaved.set(form.id, `${adrift.dataset.unsaved} ${form.getAttribute("aria-label") ?? button.textContent}. ${reason}`);
    });
  });

  // The browser asks before it leaves with a result still on its way.
  addEventListener("beforeunload", (event) => sending.size > 0 && event.preventDefault());

  async function poll() {
    await inTurn(() => ask(stage.dataset.from ?? location.href));
    setTimeout(poll, every);
  }
  setTimeout(poll, every);
}
