// Sends each answer to the server and puts the stage that comes back in place.
// Every word that it shows or says comes from the page.
"use strict";

(() => {
  const byID = (id) => document.getElementById(id);
  const announcer = byID("announcer");
  const patience = 10000;
  const pause = (time) => new Promise((resume) => setTimeout(resume, time));
  let board = null;
  let fitting = null;
  // sending is the answer that is on its way, and waiting are those given on the board meanwhile.
  let sending = null;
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

  // Returns whether the answer was sent, or will be.
  function fromBoard(name, value, dragged) {
    const answer = { name, value, dragged };
    if (name === "chosen") announce(chosenWords(value));
    else if (name === "dropped") announce(announcer.dataset.dropped);
    else if (name === "idle") nudge();
    else if (!sending) send(byID("play"), answer);
    else if (canWait(answer)) waiting.push(answer);
    else return false;
    return true;
  }

  const chosenWords = (label) => `${label}. ${announcer.dataset.chosen}`;

  // A square waits its turn unless it is on its way already. A move waits only behind what may be a change of mind.
  function canWait({ name, value }) {
    if (name !== "pick") return sending.name === "tap";
    return ![sending, ...waiting].some((other) => other.value === value);
  }

  // It is safe to send an answer again: the server takes one for each turn.
  async function deliver(url, form) {
    for (let delay = 300; ; delay = Math.min(2 * delay, 3000)) {
      const abort = new AbortController();
      const timer = setTimeout(() => abort.abort(), patience);
      try {
        const reply = await host.fetch(url, { form, isPart: true, signal: abort.signal });
        byID("offline").hidden = true;
        return reply;
      } catch {
        if (byID("offline").hidden) announce(byID("offline").textContent);
        byID("offline").hidden = false;
      } finally {
        clearTimeout(timer);
      }
      await pause(delay);
    }
  }

  const send = rescue.vital(async (form, answer = {}) => {
    sending = answer;
    try {
      byID("stage").setAttribute("aria-busy", "true");
      await exchange(form, answer);
    } finally {
      sending = null;
      byID("stage").removeAttribute("aria-busy");
    }
    if (waiting.length > 0) send(byID("play"), waiting.shift());
    else if (isStale) refresh();
  });

  async function exchange(form, answer) {
    const stage = await (answer.address ? fetchStage(answer.address) : submit(form, answer));
    if (stage) replaceStage(stage, answer);
  }

  function submit(form, answer) {
    const fields = new URLSearchParams(new FormData(form));
    if (answer.name) fields.set(answer.name, answer.value);
    if (answer.turn) fields.set("turn", answer.turn);
    if (["tap", "move"].includes(answer.name)) window.unsent?.keep({ name: answer.name, value: answer.value, turn: fields.get("turn") });
    const action = form.getAttribute("action");
    return form.method === "post" ? fetchStage(action, fields) : fetchStage(`${action}?${fields}`);
  }

  // fetchStage returns nothing if the page is to be left.
  async function fetchStage(url, form) {
    const reply = await deliver(url, form);
    if (form) window.unsent?.forget();
    if (reply.redirect) {
      waiting = [];
      host.assign(reply.redirect);
      // Nothing more is sent from a page that is being left, unless it turns out to stay.
      return pause(patience);
    }
    const stage = reply.content.getElementById("stage");
    if (!reply.ok || !stage) throw new Error(`no stage in the reply from ${url}`);
    stage.dataset.drawn = reply.drawn;
    for (let last; last !== lifted; await last) last = lifted;
    return stage;
  }

  // refresh catches up with what has happened elsewhere. It never stands in the way of an answer.
  let isRefreshing = false;
  let isStale = false;
  const refresh = rescue.vital(async () => {
    isStale = true;
    if (isRefreshing) return;
    isRefreshing = true;
    try {
      while (isStale && !sending) {
        isStale = false;
        const shown = byID("stage");
        const stage = await fetchStage(shown.dataset.url);
        if (sending || shown !== byID("stage")) isStale = true;
        else if (stage) catchUp(stage, shown);
      }
    } finally {
      isRefreshing = false;
    }
  });

  // While the turn is the same, a question or a piece in hand is left alone, and only the parts that ask for it are renewed.
  function catchUp(stage, shown) {
    if (versionOf(stage) !== versionOf(shown) || stage.dataset.step !== shown.dataset.step) return replaceStage(stage, { isNews: true });
    const changed = [...stage.querySelectorAll("[data-renewed]")].filter((part) => !part.isEqualNode(byID(part.id)));
    const height = shown.offsetHeight;
    const focused = document.activeElement?.id;
    echo.brace(stage);
    for (const part of changed) byID(part.id)?.replaceWith(part);
    byID(focused)?.focus({ preventScroll: true });
    if (shown.offsetHeight > height) fit();
    const news = changed.flatMap((part) => [...part.querySelectorAll("[data-announce]")]);
    if (news.length > 0) announce(news.map((part) => part.textContent).join(" "));
    dispatchEvent(new Event("staged"));
  }

  const versionOf = (stage) => stage.dataset.version ?? turnOf(stage);

  const turnOf = (stage) => stage.querySelector('#play [name="turn"]')?.value;

  function replaceStage(stage, answer) {
    const old = byID("stage");
    const isNewStep = stage.dataset.step !== old.dataset.step;
    const wasMove = answer.name === "tap" && turnOf(stage) !== turnOf(old);
    const was = { focused: document.activeElement?.id, hadFocus: old.contains(document.activeElement), chosen: board?.chosen?.id, height: old.offsetHeight, scrolled: scrollY };
    const oldTask = old.querySelector(".task").textContent;
    const notesOpen = byID("notes")?.open;
    board?.stopShowing();
    echo.brace(stage);
    old.replaceWith(stage);
    echo.renew();
    if (isNewStep) fitting = null;
    setStage();
    if (notesOpen && byID("notes")) byID("notes").open = true;

    if (isNewStep || wasMove || !board?.takes) waiting = [];
    const wasTarget = wasMove && answer.value.endsWith(was.chosen);
    if (!isNewStep && !wasTarget && byID(was.chosen)?.dataset.side) board.choose(byID(was.chosen));
    rescue.optional(() => board?.show(framesOnStage(), answer.dragged));
    rescue.optional(() => (isNewStep ? beginStep(stage) : carryOn(stage, was, answer)));
    rescue.optional(() => announce(wordsFor(stage, isNewStep, answer, oldTask)));
  }

  const framesOnStage = () => [...document.querySelectorAll("template.frame")];

  // Here and below the focus moves first, since an older iPad scrolls to it whatever it is asked.
  function beginStep(stage) {
    const heading = stage.querySelector("h1");
    document.title = `${heading.textContent} · Ficheall`;
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  // The focus never goes of itself to an offer, since the next Enter may be meant for a square.
  function focusAfterAnswer(stage, was) {
    const asked = board?.takes && !byID("offer") && byID("option-0");
    const carried = was.focused === "check" ? null : byID(was.focused);
    return byID("next") ?? byID("no") ?? (asked || carried) ?? stage.querySelector('[tabindex="0"]:not(.marked-term), #text, .actions :enabled');
  }

  // What the child did not do leaves the focus where it was, or else on the board, where a key decides nothing.
  function focusAfterNews(stage, was) {
    if (!was.hadFocus) return null;
    return byID(was.focused) ?? stage.querySelector('#board [tabindex="0"]') ?? stage.querySelector("h1");
  }

  function carryOn(stage, was, answer) {
    (answer.isNews ? focusAfterNews(stage, was) : focusAfterAnswer(stage, was))?.focus({ preventScroll: true });
    // A page that grew shorter would move the board from under the child's finger.
    if (was.scrolled > 0) stage.style.minHeight = `${Math.min(was.height, was.scrolled + innerHeight)}px`;
    scrollTo(0, was.scrolled);
    // The last of these wins when there is no room for them all.
    for (const part of ["#next", "#question", ".options", "#remarks", ".picture.frame"]) stage.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }

  function wordsFor(stage, isNewStep, answer, oldTask) {
    const told = [...stage.querySelectorAll("[data-announce]")].map((part) => part.dataset.announce || part.textContent);
    const task = stage.querySelector(".task").textContent;
    // A step with its own answers may ask something new after each move.
    if (isNewStep) told.unshift(task);
    else if (task !== oldTask) told.push(task);
    if (answer.name === "tap" && board?.chosen) told.push(chosenWords(board.chosen.getAttribute("aria-label")));
    return told.join(" ").replace(/\s+/g, " ").trim();
  }

  function setStage() {
    board = byID("board") && new Board(byID("board"), fromBoard);
    byID("language").elements.back.value = byID("stage").dataset.url;
    keepAddress();
    fit();
    dispatchEvent(new Event("staged"));
  }

  function fit() {
    rescue.optional(() => {
      fitting = new Fitting(byID("stage"), fitting);
      fitting.fit();
    });
  }

  // WebKit refuses to change the address more than a hundred times in a few seconds.
  let addressTimer;
  function keepAddress() {
    clearTimeout(addressTimer);
    try {
      host.keepAddress(byID("stage").dataset.url);
    } catch {
      addressTimer = setTimeout(keepAddress, 1000);
    }
  }

  const on = (type, listener) => addEventListener(type, rescue.vital(listener));

  // Safari also reports a resize when its toolbars slide, which changes neither of these.
  const sizeOfWindow = () => `${document.documentElement.offsetWidth} ${document.documentElement.clientHeight}`;
  let fittedTo = sizeOfWindow();
  on("resize", () => {
    if (sizeOfWindow() === fittedTo) return;
    fitting = null;
    byID("stage").style.minHeight = "";
    fit();
    fittedTo = sizeOfWindow();
  });

  on("submit", (event) => {
    if (!event.target.closest("#stage")) return;
    event.preventDefault();
    if (!sending) send(event.target);
  });

  on("click", (event) => {
    const link = event.target.closest("#stage a[data-part]");
    if (link) {
      event.preventDefault();
      if (!sending && link.href) send(null, { address: link.getAttribute("href") });
      return;
    }
    const button = event.target.closest("#stage button");
    const text = byID("text");
    if (!button) return;
    if (button.name) {
      event.preventDefault();
      if (!sending) send(button.form, { name: button.name, value: button.value });
    } else if (button.id === "replay") {
      byID("board").scrollIntoView({ block: "nearest" });
      board.show(framesOnStage(), false);
    } else if (button.id === "rub-out") {
      text.value = text.value.slice(0, -1);
    } else if (button.dataset.key) {
      text.value = (text.value + button.dataset.key).slice(0, text.maxLength);
    }
  });

  // Other scripts ask for a refresh by this event, and hear of each new stage by "staged".
  on("stale", refresh);

  // live.js brings a stage that the server sent of its own accord.
  on("live-replace", (event) => {
    if (event.target !== byID("stage")) return;
    event.preventDefault();
    catchUp(event.detail, event.target);
  });

  // A page that is loaded shows where things stand, not how they came about.
  rescue.vital(setStage)();
  const unanswered = window.unsent?.find();
  if (unanswered) send(byID("play"), unanswered);
})();
