// Stands between the offline edition's shell and its worker, as a scenario's relay does between a page and the server.
// The test defines clockAhead, in milliseconds.

const PlainWorker = Worker;

const settled = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

// In WebKit a page that is opened from a file does not see its workers' databases.
const inWorker = (task) => new Promise((resolve, reject) => {
  const source = `const settled = ${settled}; (${task})().then((value) => postMessage({ value }), (fault) => postMessage({ fault: String(fault) }));`;
  const helper = new PlainWorker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  helper.onmessage = ({ data }) => {
    helper.terminate();
    if (data.fault) reject(new Error(data.fault));
    else resolve(data.value);
  };
});

async function allEntries() {
  const database = await settled(indexedDB.open("ficheall"));
  const table = database.transaction("values").objectStore("values");
  const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()].map(settled));
  database.close();
  return keys.map((Key, i) => ({ Key, Value: values[i] }));
}

// Deleting the database would wait for a closed window's connection, which WebKit may never let go.
async function clearEntries() {
  if ((await indexedDB.databases()).length === 0) return;
  const database = await settled(indexedDB.open("ficheall"));
  const transaction = database.transaction("values", "readwrite");
  transaction.objectStore("values").clear();
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
}

// Scenarios share a browser, and each starts at this address.
let emptied = null;
if (location.hash === "#empty") {
  localStorage.clear();
  emptied = inWorker(clearEntries);
}

// This runs in the worker, before the program. It sets the clocks that Go reads.
function prepareWorker(ahead) {
  const [getTime, now] = [Date.prototype.getTime, performance.now.bind(performance)];
  let passed = 0;
  Date.prototype.getTime = function () {
    return getTime.call(this) + ahead + passed;
  };
  performance.now = () => now() + passed;
  addEventListener("message", (event) => {
    if (!event.data.timePassed) return;
    passed += event.data.timePassed;
    event.stopImmediatePropagation();
  });
  addEventListener("securitypolicyviolation", ({ blockedURI }) => postMessage({ blockedURI }));
}

Object.defineProperty(window, "edition", {
  configurable: true,
  set(loader) {
    async function worker() {
      await emptied;
      return `"use strict"; (${prepareWorker})(${clockAhead});\n${await loader.worker()}`;
    }
    Object.defineProperty(window, "edition", { value: { ...loader, worker } });
  },
});

let worker = null;
let held = null;

window.Worker = class extends PlainWorker {
  constructor(source) {
    super(source);
    worker = this;
    this.addEventListener("message", ({ data }) => {
      if (data.blockedURI) throw new Error(`the worker asked for ${data.blockedURI}`);
    });
  }

  postMessage(message, transfer) {
    if (/[?&]at=/.test(message.request?.address) && !message.request.isPart) relay.loads++;
    const send = () => super.postMessage(message, transfer);
    if (held) held.push(send);
    else send();
  }
};

window.relay = {
  loads: 0,
  entries: null,
  hold: () => (held = []),
  release() {
    for (const send of held) send();
    held = null;
  },
  passTime: (timePassed) => worker.postMessage({ timePassed }),
  async readDatabase() {
    relay.entries = null;
    relay.entries = await inWorker(allEntries);
  },
};
