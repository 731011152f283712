// What both forms hand to the shell. `obtainAll` is the form's own way of getting the parcels, by their keys in `build.parcels`.

// The shell takes this body out of the document when it shows a page.
const screen = document.body;
const part = (id) => screen.querySelector(`#${id}`);

// explain chooses the sentence with which the notice of a failure will be shown.
function explain(trouble) {
  for (const notice of screen.querySelectorAll(".trouble")) notice.hidden = notice.id !== trouble;
}

async function unpack(parcel, bytes) {
  if (!isGzip(bytes)) return bytes.slice();
  if (!window.DecompressionStream) return inflate(bytes, parcel.unpacked.size);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// The parcels stay in memory, so that a tab can start its own version again whatever has become of the site.
let obtained = null;

async function unpacked(key, onProgress = () => {}) {
  obtained ??= obtainAll(onProgress);
  const bytes = (await obtained)[key];
  return bytes ? unpack(build.parcels[key], bytes) : null;
}

window.edition = {
  program: (onProgress) => unpacked("program", onProgress),
  packs: () => unpacked("packs"),
  worker: async () => new TextDecoder().decode(await unpacked("worker")),
};

// Not every preview that runs no script shows <noscript>, so that notice is there until a script takes it away.
part("no-script").hidden = true;
part("loading").hidden = false;
