// Before Safari 16 only 'unsafe-eval' allows WebAssembly, so the page's own policy has it.
// Wherever 'wasm-unsafe-eval' will do, a second policy takes eval away again.
"use strict";

function forbidEval() {
  // The keyword cannot be tested for. Every browser had it by the time that it had container queries.
  if (!CSS.supports("container-type", "size")) return;
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "script-src 'self' blob: 'wasm-unsafe-eval'";
  document.head.append(policy);
}
