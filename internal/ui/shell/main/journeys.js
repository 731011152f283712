// Goes from page to page. Of two journeys at once, the later wins.
"use strict";

const journeys = (() => {
  const mostRedirects = 10;
  let shown = "/";
  // A journey is a request and its arrival: "follow", "replace", "reload", or "history" if the address bar has already changed.
  let journey = null;

  function setJourney(next) {
    journey = next;
    document.documentElement.toggleAttribute("data-busy", Boolean(next));
  }

  async function lastReply(request) {
    let asked = { ...request, uploads: await files.read(request.uploads) };
    for (let hops = 0; hops <= mostRedirects; hops++) {
      const reply = await program.ask(asked);
      if (!reply.redirect) return { asked, reply };
      asked = { address: addresses.resolve(reply.redirect, asked.address) };
    }
    throw new Error(`${request.address} leads round in a circle`);
  }

  // A form cannot be sent again by a reload, so its answer takes the address to which the language switch would return.
  function addressOf(page, asked) {
    if (asked.form === undefined) return asked.address;
    const back = addresses.resolve(page.body.querySelector('#language [name="back"]')?.value ?? shown) ?? shown;
    return back === addresses.pathOf(shown) ? shown : back;
  }

  function arrive(page, asked, { request, arrival }) {
    const address = addressOf(page, asked);
    const scrolled = trail.enter(address, arrival === "follow" && address !== shown);
    const isReturn = ["history", "reload"].includes(arrival) && address === request.address;
    shown = address;
    setJourney(null);
    view.show(page, arrival);
    if (isReturn && scrolled > 0) storage.ifAllowed(() => scrollTo(0, scrolled));
    else view.showAnchor(addresses.anchorOf(address));
  }

  async function travel(own) {
    const { asked, reply } = await lastReply(own.request);
    if (reply.file) files.save(reply.file);
    if (journey !== own) return;
    if (reply.file) return own.arrival === "follow" ? setJourney(null) : go({ address: "/" }, "replace");
    const page = await view.prepare(reply.html, asked.address);
    if (journey === own) arrive(page, asked, own);
    else view.discard(page);
  }

  function go(request, arrival) {
    setJourney({ request, arrival });
    travel(journey).catch(fail);
  }

  // The promise is for whoever was waiting for an answer, and is never settled.
  function fail(fault) {
    console.warn(fault);
    setJourney(null);
    view.showNotice("failed");
    return new Promise(() => {});
  }

  const isUnderWay = ({ address, form }) => journey?.request.address === address && journey.request.form === form;

  return {
    fail,
    address: () => shown,
    // A second tap on the same link or button adds nothing.
    follow: (request) => isUnderWay(request) || go(request, "follow"),
    replace: (address) => go({ address }, "replace"),
    // A page that is being left is not loaded again.
    reload: () => journey || go({ address: shown }, "reload"),
    followBar: (arrival) => go({ address: addresses.inBar() }, arrival),
    keepAddress(address) {
      if (address === shown || journey?.arrival === "history") return;
      trail.rewrite(address);
      shown = address;
    },
  };
})();
