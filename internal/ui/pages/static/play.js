// Sends each answer to the server and puts the stage that comes back in place.
// Every word that it shows or says comes from the page.
"use strict";

(() => {
  const byID = (id) => document.getElementById(id);
  const announcer = byID("announcer");
  const patience = 10000;
  let board = null;
  let busy = false;
  // Squares tapped while an answer is on its way.
  let waiting = [];

  // A tap is lost if its square is replaced while the finger is down.
  let lifted = null;
  addEventListener("pointerdown", () => {
    lifted = new Promise((resume) => {
      for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setTimeout(resume, 30), { once: true });
      setTimeout(resume, 1000);
    });
  });

  function announce(words) {
    // Emptied first, so that the same sentence twice is heard twice.
    announcer.textContent = "";
    setTimeout(() => (announcer.textContent = words), 60);
  }

  function nudge() {
    const prompt = document.querySelector(".prompt");
    prompt?.scrollIntoView({ block: "nearest" });
    prompt?.classList.add("nudged");
    setTimeout(() => prompt?.classList.remove("nudged"), 900);
  }

  // Returns whether the answer was sent.
  function fromBoard(what, value, dragged) {
    if (what === "chosen") announce(`${value}. ${announcer.dataset.chosen}`);
    else if (what === "dropped") announce(announcer.dataset.dropped);
    else if (what === "idle") nudge();
    else if (!busy) send(byID("play"), what, value, dragged);
    else if (what === "pick") waiting.push(value);
    else return false;
    return true;
  }

  // It is safe to send an answer again: the server takes one for each turn.
  async function deliver(url, options) {
    for (let pause = 300; ; pause = Math.min(2 * pause, 3000)) {
      const abort = new AbortController();
      const timer = setTimeout(() => abort.abort(), patience);
      try {
        const response = await fetch(url, { ...options, headers: { "Ficheall-Part": "stage" }, signal: abort.signal });
        const html = await response.text();
        byID("offline").hidden = true;
        return { response, html };
      } catch {
        if (byID("offline").hidden) announce(byID("offline").textContent);
        byID("offline").hidden = false;
      } finally {
        clearTimeout(timer);
      }
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }

  async function send(form, name, value, dragged) {
    busy = true;
    byID("stage").setAttribute("aria-busy", "true");
    const fields = new URLSearchParams(new FormData(form));
    if (name) fields.set(name, value);
    const { response, html } = await (form.method === "post"
      ? deliver(form.action, { method: "POST", body: fields })
      : deliver(`${form.action}?${fields}`, {}));
    if (response.redirected) return location.assign(response.url);
    if (!response.ok) return location.reload();
    for (let last; last !== lifted; await last) last = lifted;
    replaceStage(html, dragged);
    busy = false;
    if (waiting.length > 0) send(byID("play"), "pick", waiting.shift());
  }

  function replaceStage(html, dragged) {
    const old = byID("stage");
    const focused = document.activeElement?.id;
    const notesOpen = byID("notes")?.open;
    const chosen = board?.chosen?.id;
    const [height, scrolled] = [old.offsetHeight, scrollY];
    board?.stopShowing();
    old.outerHTML = html;
    const stage = byID("stage");
    const isNewStep = stage.dataset.step !== old.dataset.step;
    if (notesOpen && byID("notes")) byID("notes").open = true;
    setStage(dragged);
    if (isNewStep || board?.takes !== "square") waiting = [];
    if (!isNewStep && byID(chosen)?.dataset.side) board.choose(byID(chosen));

    const told = [...stage.querySelectorAll("[data-announce]")].map((part) => part.dataset.announce || part.textContent);
    if (isNewStep) {
      const heading = stage.querySelector("h1");
      document.title = `${heading.textContent} · Ficheall`;
      scrollTo(0, 0);
      heading.focus({ preventScroll: true });
      told.unshift(stage.querySelector(".task").textContent);
    } else {
      // A page that grew shorter would move the board from under the child's finger.
      if (scrolled > 0) stage.style.minHeight = `${Math.min(height, scrolled + innerHeight)}px`;
      scrollTo(0, scrolled);
      const asked = board?.takes && byID("option-0");
      const carried = focused === "check" ? null : byID(focused);
      (byID("next") ?? (asked || carried) ?? stage.querySelector('[tabindex="0"], #text, .actions :enabled'))?.focus({ preventScroll: true });
      // The last of these wins when there is no room for them all.
      for (const part of ["#question", ".options", "#remarks", ".picture.frame"]) stage.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
    announce(told.join(" ").replace(/\s+/g, " ").trim());
  }

  function setStage(dragged) {
    const url = byID("stage").dataset.url;
    history.replaceState(null, "", url);
    byID("language").elements.back.value = url;
    board = byID("board") && new Board(byID("board"), fromBoard);
    board?.show([...document.querySelectorAll("template.frame")], dragged);
  }

  document.addEventListener("submit", (event) => {
    if (!event.target.closest("#stage")) return;
    event.preventDefault();
    if (!busy) send(event.target);
  });

  document.addEventListener("click", (event) => {
    const button = event.target.closest("#stage button");
    const text = byID("text");
    if (!button) return;
    if (button.name) {
      event.preventDefault();
      // The second half of a double tap would land on the next step's button.
      const isEcho = event.detail > 1 && button.name !== "do";
      if (!busy && !isEcho) send(button.form, button.name, button.value);
    } else if (button.id === "replay") {
      byID("board").scrollIntoView({ block: "nearest" });
      board.show([...document.querySelectorAll("template.frame")], false);
    } else if (button.id === "rub-out") {
      text.value = text.value.slice(0, -1);
    } else if (button.dataset.key) {
      text.value = (text.value + button.dataset.key).slice(0, text.maxLength);
    }
  });

  setStage(false);
  // A page that is reloaded shows where things stand, not how they came about.
  board?.stopShowing();
})();
