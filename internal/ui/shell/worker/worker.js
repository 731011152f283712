// Runs the Go program, and passes it the shell's requests. The first message brings the program.
"use strict";

self.onmessage = async ({ data: { program, packs } }) => {
  // Go finds this, and calls ready with the function that takes a request.
  self.shell = {
    packs,
    ready(files, open) {
      self.onmessage = ({ data: { id, request } }) => open(request, (reply) => postMessage({ id, reply }));
      postMessage({ files });
    },
  };
  try {
    await run(program);
  } catch (fault) {
    postMessage({ fault: String(fault) });
  }
};

// The program's bytes are let go as soon as they are compiled.
function run(program) {
  const go = new Go();
  go.exit = (code) => postMessage({ fault: `the program ended with status ${code}` });
  return WebAssembly.instantiate(program, go.importObject).then(({ instance }) => {
    go.run(instance).catch((fault) => postMessage({ fault: String(fault) }));
  });
}
