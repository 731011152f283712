// Tells the test's proxy what WebKit would write in its console.
"use strict";

{
  window.unreported = [];
  // The page waits, so that the test cannot end before it has been told.
  const report = (kind, words) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/.browser/${kind}?${new URLSearchParams({ words })}`, false);
    request.send();
  };
  addEventListener("error", (event) => report("script-error", `${event.message} (${event.filename}:${event.lineno})`));
  addEventListener("unhandledrejection", (event) => report("script-error", `${event.reason} (in a promise)\n${event.reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => report("breach", `${event.blockedURI} breaches ${event.violatedDirective}`));
}
