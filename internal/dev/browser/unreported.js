// Gathers the faults of a page that watch.js is not in, from when the test first looks at it.
function takeUnreported() {
  if (!window.unreported) {
    window.unreported = [];
    const note = (Words, IsBreach) => unreported.push({ Words, IsBreach });
    addEventListener("error", (event) => note(`${event.message} (${event.filename}:${event.lineno})`));
    addEventListener("unhandledrejection", (event) => note(`${event.reason} (in a promise)\n${event.reason?.stack}`));
    addEventListener("securitypolicyviolation", (event) => note(`${event.blockedURI} breaches ${event.violatedDirective}`, true));
  }
  return unreported.splice(0);
}
