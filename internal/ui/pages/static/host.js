// The pages' scripts reach their address, other pages and the server only through this.
// The offline edition's shell supplies its own, since there all the pages share one document.
"use strict";

window.host = {
  address: () => location.href,
  assign: (address) => location.assign(address),
  replace: (address) => location.replace(address),
  reload: () => location.reload(),

  // keepAddress changes the address without loading anything. It throws if the browser refuses.
  keepAddress(address) {
    const { href } = new URL(address, location.href);
    if (href !== location.href) history.replaceState(null, "", href);
  },

  // fetch posts form, if there is one, and asks for only the stage if isPart. It fails if the connection does, or at the signal.
  async fetch(address, { form, isPart, signal } = {}) {
    const response = await fetch(address, { method: form ? "POST" : "GET", body: form, headers: isPart ? { "Ficheall-Part": "stage" } : {}, signal });
    const parsed = document.createElement("template");
    parsed.innerHTML = await response.text();
    return {
      ok: response.ok,
      redirect: response.redirected ? response.url : "",
      drawn: response.headers.get("Ficheall-Drawn") ?? "",
      content: parsed.content,
    };
  },
};
