// Puts a page in the window in one step, styled and with its scripts run, so that nothing half made is seen.
"use strict";

const view = (() => {
  const root = document.documentElement;
  // What the page that is shown has added to the head, and what lives as long as it does.
  let head = loading.screen.head;
  let life = null;
  let globals = [];

  // localise points links at the fragment, and pictures at the program's own files.
  function localise(content, address) {
    for (const link of content.querySelectorAll("a[href]")) {
      const reference = link.getAttribute("href");
      const target = addresses.isAnchor(reference) ? null : addresses.resolve(reference, address);
      if (target) link.setAttribute("href", `#${target}`);
    }
    for (const picture of content.querySelectorAll("img[src]")) {
      const url = assets.url(picture.getAttribute("src"));
      if (url) picture.src = url;
    }
  }

  function taken(content, selector) {
    const found = [...content.querySelectorAll(selector)];
    for (const element of found) element.remove();
    return found;
  }

  // A style sheet is loaded beside the old page's, for no medium until its page is shown.
  function unusedSheet(reference) {
    return Object.assign(document.createElement("link"), { rel: "stylesheet", media: "not all", href: assets.url(reference) });
  }

  // prepare does all that takes time, and changes nothing that can be seen.
  async function prepare(html, address) {
    const page = new DOMParser().parseFromString(html, "text/html");
    taken(page, "noscript");
    localise(page, address);
    const inOrder = taken(page, "script").sort((a, b) => a.defer - b.defer);
    const scripts = inOrder.map((script) => assets.script(script.getAttribute("src"))).filter(Boolean);
    const sheets = taken(page, 'link[rel="stylesheet"]').map((link) => unusedSheet(link.getAttribute("href")));
    await Promise.all(sheets.map((sheet) => assets.loaded(document.head.appendChild(sheet))));
    return { body: page.body, title: page.title, lang: page.documentElement.lang, head: sheets, scripts };
  }

  function discard(page) {
    for (const element of page.head) element.remove();
  }

  function swap(page) {
    life?.end();
    life = lifetime.begin();
    for (const name of globals) delete window[name];
    discard({ head });
    head = page.head;
    for (const element of head) {
      // Changing a link's own media could load its sheet again.
      if (element.isConnected) element.sheet.media.mediaText = "all";
      else document.head.append(element);
    }
    root.style.cssText = "";
    root.lang = page.lang;
    document.title = page.title;
    document.body = page.body;
    storage.ifAllowed(() => scrollTo(0, 0));
  }

  // A screen reader hears of a new page only from the focus.
  function moveFocus() {
    const wanted = document.querySelector("[autofocus]");
    const heading = document.querySelector("h1");
    if (wanted) return wanted.focus();
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }

  // As in any page, a script that fails does not stop the next.
  function runScript(script) {
    try {
      script(life);
    } catch (fault) {
      setTimeout(() => {
        throw fault;
      });
    }
  }

  // What the scripts put on window is noted, so that the next page does not find it there.
  function runScripts(scripts) {
    const before = new Set(Object.keys(window));
    scripts.forEach(runScript);
    globals = Object.keys(window).filter((name) => !before.has(name));
  }

  return {
    localise,
    prepare,
    discard,
    show(page, arrival) {
      swap(page);
      moveFocus();
      window.host = life.host = hostFor(life, arrival);
      runScripts(page.scripts);
      // These come last, so that the page's own listeners can take a click or a form first.
      followLinks(life);
      followForms(life);
    },
    // showAnchor returns whether the page has it.
    showAnchor(anchor) {
      const target = anchor && document.getElementById(storage.ifAllowed(() => decodeURIComponent(anchor)));
      if (!target) return false;
      target.focus({ preventScroll: true });
      target.scrollIntoView();
      return true;
    },
    showNotice(notice) {
      loading.tell(notice);
      if (life) swap(loading.screen);
    },
  };
})();
