// The worker that runs the Go program. It lives as long as the tab, and is started again if it dies.
"use strict";

const program = (() => {
  let running = null;
  let lastID = 0;

  async function launch(onDeath) {
    const [bytes, packs, source] = await Promise.all([edition.program(loading.showProgress), edition.packs(), edition.worker()]);
    const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    const waiting = new Map();
    let cause = null;
    const replyTo = (id) => new Promise((resolve, reject) => (cause ? reject(cause) : waiting.set(id, { resolve, reject })));

    function die(fault) {
      if (cause) return;
      cause = new Error(fault);
      worker.terminate();
      onDeath();
      for (const { reject } of waiting.values()) reject(cause);
    }

    worker.onerror = (event) => {
      event.preventDefault();
      die(event.message);
    };
    // The first message has no id.
    worker.onmessage = ({ data }) => {
      if (data.fault) return die(data.fault);
      waiting.get(data.id).resolve(data);
      waiting.delete(data.id);
    };
    worker.postMessage({ program: bytes, packs }, [bytes.buffer]);
    await assets.take((await replyTo(undefined)).files);

    return async (request) => {
      const id = ++lastID;
      worker.postMessage({ id, request });
      return (await replyTo(id)).reply;
    };
  }

  async function askOnce(request) {
    const forget = () => (running = null);
    running ??= launch(forget).catch((fault) => {
      forget();
      throw fault;
    });
    const send = await running;
    const sent = storage.session();
    const reply = await send({ ...request, address: addresses.withoutAnchor(request.address), session: sent, keeping: storage.keeping() });
    // A reply that changes nothing must not undo what another tab has changed meanwhile.
    if (!reply.fault && reply.session !== sent) storage.keepSession(reply.session);
    return reply;
  }

  return {
    // ask takes { address, form, uploads, isPart }. It is safe to send again: work is saved before it is answered, and a turn takes one answer.
    async ask(request) {
      const reply = await askOnce(request).catch((fault) => {
        console.warn(fault);
        return askOnce(request);
      });
      if (reply.fault) throw new Error(reply.fault);
      return reply;
    },
  };
})();
