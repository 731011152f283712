// What the shell keeps in the browser, and what it knows of how long the browser keeps things.
"use strict";

const storage = (() => {
  const sessionKey = "ficheall-session";
  // Holds the session only while the browser refuses to.
  let unkept = null;
  let keeping = "at-risk";
  let hasAsked = false;

  // Storage may be turned off or full.
  function ifAllowed(task) {
    try {
      return task();
    } catch {
      return undefined;
    }
  }

  // No browser says that a window is private. Safari and Firefox refuse such a window its own files, in these words. Chromium gives no sign.
  async function isPrivate() {
    if (location.protocol === "file:") return false;
    const refusal = await navigator.storage?.getDirectory?.().then(() => null, (fault) => fault);
    return /unknown transient reason|Security error when calling GetDirectory/.test(refusal?.message);
  }

  return {
    ifAllowed,
    session: () => unkept ?? ifAllowed(() => localStorage.getItem(sessionKey)) ?? "",
    keepSession(session) {
      unkept = session;
      ifAllowed(() => {
        localStorage.setItem(sessionKey, session);
        unkept = null;
      });
    },
    keeping: () => keeping,
    // findKeeping is done long before the program has loaded.
    async findKeeping() {
      if (await isPrivate()) keeping = "private";
      else if (await navigator.storage?.persisted?.().catch(() => false)) keeping = "lasting";
    },
    // Firefox puts a question to the user, so this waits until there is something to keep. Nothing waits for the answer.
    async askToKeep() {
      if (hasAsked || keeping !== "at-risk") return;
      hasAsked = true;
      const isGranted = await navigator.storage?.persist?.().catch(() => false);
      if (isGranted) keeping = "lasting";
    },
  };
})();
