// The shell's own version of the pages' host.js, which says what each of these does. A page that has gone can do nothing with it.
"use strict";

function hostFor(life, arrival) {
  const resolved = (reference) => addresses.resolve(reference, journeys.address());

  // Nothing is on a network, so an answer is waited for however long it takes.
  async function answer(reference, { form, isPart }) {
    const address = resolved(reference);
    if (form) storage.askToKeep();
    const reply = await program.ask({ address, form: form?.toString(), isPart });
    const parsed = document.createElement("template");
    parsed.innerHTML = reply.html;
    view.localise(parsed.content, address);
    return { ok: reply.status < 400, redirect: reply.redirect, drawn: "", content: parsed.content };
  }

  return {
    address: journeys.address,
    // The browser's own record is of the whole tab, and not of this page.
    wasReloaded: arrival === "reload",
    assign: life.whileAlive((reference) => journeys.follow({ address: resolved(reference) })),
    replace: life.whileAlive((reference) => journeys.replace(resolved(reference))),
    reload: life.whileAlive(journeys.reload),
    keepAddress: life.whileAlive((reference) => journeys.keepAddress(resolved(reference))),
    fetch(reference, options = {}) {
      const asked = life.whileAlive(answer)(reference, options) ?? Promise.resolve();
      return life.guard(asked.catch(journeys.fail));
    },
  };
}
