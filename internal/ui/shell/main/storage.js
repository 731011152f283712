// What the shell keeps in the browser, and what it knows of how long the browser keeps things.
"use strict";

const storage = (() => {
  const sessionKey = "ficheall-session";
  // Holds the session only while the browser refuses to.
  let unkept = null;
  let keeping = null;

  // Storage may be turned off or full.
  function ifAllowed(task) {
    try {
      return task();
    } catch {
      return undefined;
    }
  }

  // No browser says that a window is private. Safari and Firefox refuse such a window its own files, which nothing else does.
  async function isPrivate() {
    if (location.protocol === "file:") return false;
    const refusal = await navigator.storage?.getDirectory?.().then(() => null, (fault) => fault);
    return /unknown transient reason|Security error when calling GetDirectory/.test(refusal?.message);
  }

  async function findKeeping() {
    if (await isPrivate()) return "private";
    return (await navigator.storage?.persisted?.()) ? "lasting" : "at-risk";
  }

  function known() {
    const patience = 500;
    keeping ??= Promise.race([findKeeping().catch(() => "at-risk"), new Promise((resolve) => setTimeout(resolve, patience, "at-risk"))]);
    return keeping;
  }

  let hasAsked = false;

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
    keeping: known,
    // Firefox puts a question to the user, so this waits until there is something to keep. Nothing waits for the answer.
    async askToKeep() {
      if (hasAsked) return;
      hasAsked = true;
      if ((await known()) !== "at-risk") return;
      const isGranted = await navigator.storage?.persist?.().catch(() => false);
      if (isGranted) keeping = Promise.resolve("lasting");
    },
  };
})();
