// The benchmark's hand and stopwatch, put into each page before the page's own scripts.
"use strict";

window.bench = (() => {
  const find = (selector) => document.querySelector(selector);
  // A task that is set in a frame runs once that frame is painted.
  const painted = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  const staged = () => new Promise((resume) => addEventListener("staged", resume, { once: true }));

  const until = (look) => new Promise((resume) => {
    const watcher = new MutationObserver(check);
    function check() {
      const found = look();
      if (!found) return;
      watcher.disconnect();
      resume(found);
    }
    watcher.observe(document, { childList: true, subtree: true, attributes: true });
    check();
  });

  async function go(address) {
    const old = document.body;
    location.hash = address;
    await until(() => document.body !== old);
    return true;
  }

  let progressAt = 0;
  function watchForProgress() {
    if (find("#loading progress")?.checkVisibility()) painted().then(() => (progressAt = performance.now()));
    else if (!find("#main")) requestAnimationFrame(watchForProgress);
  }
  requestAnimationFrame(watchForProgress);

  // It goes from the first page to a lesson as a child would, but takes no time to think or type.
  async function reachBoard(lesson) {
    const first = await until(() => find("#name, .at-home"));
    if (first.id === "name") {
      first.value = "Aoife";
      first.form.requestSubmit();
      await until(() => find(".at-home"));
    }
    const hasStars = Boolean(find(".purse"));
    await go(lesson);
    await until(() => find("#board"));
    await painted();
    return { board: performance.now(), progress: progressAt, hasStars };
  }

  async function startGame({ path, seed }) {
    await go(path);
    const unbegun = find("#yes")?.hash ?? location.hash;
    await go(unbegun.replace(/\bid=\w+/, `id=${seed}`));
  }

  // The page's own script sends the answer, as it does for any button of the stage.
  async function timeAnswer({ field, value }) {
    const button = Object.assign(document.createElement("button"), { name: field, value, hidden: true });
    button.setAttribute("form", "play");
    find("#stage").append(button);
    const began = performance.now();
    const shown = staged();
    button.click();
    await shown;
    await painted();
    return performance.now() - began;
  }

  const isAsPlanned = ({ solves, says }) => (says ? find("#stage").textContent.includes(says) : Boolean(find("#next")) === solves);

  async function work(plan) {
    await (plan.seed ? startGame(plan) : go(plan.path));
    await painted();
    const times = [];
    for (const answer of plan.answers) {
      times.push(await timeAnswer(answer));
      if (!isAsPlanned(answer) || find("#unsaved")) throw new Error(`${plan.path}: ${answer.value} was not judged as planned, or not saved`);
    }
    return times;
  }

  async function pressInTurn(selectors) {
    for (const selector of selectors) (await until(() => find(selector))).click();
    return true;
  }

  return { reachBoard, work, go, pressInTurn };
})();
