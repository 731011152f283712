// Runs the package's own tests in a blob: worker, as the edition runs. `support` is Go's script, and program.js has `program`, in base64.
"use strict";

function inWorker() {
  onmessage = async ({ data: { program, args } }) => {
    let output = "";
    const text = new TextDecoder();
    fs.writeSync = (_, bytes) => {
      output += text.decode(bytes);
      return bytes.length;
    };
    const go = new Go();
    go.argv = ["test", ...args];
    go.exit = (Status) => postMessage({ Status, Output: output });
    const chars = atob(program);
    const bytes = new Uint8Array(chars.length);
    for (let i = 0; i < chars.length; i++) bytes[i] = chars.charCodeAt(i);
    go.run((await WebAssembly.instantiate(bytes, go.importObject)).instance);
  };
}

const programAddress = new URL("program.js", document.currentScript.src);
const loaded = new Promise((onload) => {
  // After the page has loaded, since a driver will not wait long for that.
  const load = () => document.body.append(Object.assign(document.createElement("script"), { src: programAddress, onload }));
  addEventListener("load", () => setTimeout(load, 100));
});

async function run(args) {
  window.result = null;
  await loaded;
  const worker = new Worker(URL.createObjectURL(new Blob([support, `;(${inWorker})()`])));
  worker.onmessage = ({ data }) => {
    worker.terminate();
    window.result = data;
  };
  worker.postMessage({ program, args });
}
