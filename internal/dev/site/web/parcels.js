// Gets the site's parcels, for the page and for the service worker alike. `build` says what they are.

// A host that says a .gz file has a Content-Encoding makes the browser unpack it on the way.
const fingerprintFor = (parcel, bytes) => (isGzip(bytes) ? parcel.packed : parcel.unpacked);

// Plain http has no crypto.subtle. There the size and gzip's own checksum must do.
async function isWhole(parcel, bytes) {
  const expected = fingerprintFor(parcel, bytes);
  if (bytes.length !== expected.size) return false;
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === expected.sha256;
}

async function download(parcel, address, cache, onProgress) {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${parcel.name}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    onProgress(Math.min(size / fingerprintFor(parcel, chunks[0]).size, 1));
  }
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  if (!(await isWhole(parcel, bytes))) throw new Error(`${parcel.name} is not what was built`);
  return bytes;
}

// Shelf is one version's cache. All the folders of a host share their caches, so its name has its folder's address.
class Shelf {
  constructor(folder) {
    this.folder = folder;
    this.prefix = `ficheall ${folder} `;
    this.name = this.prefix + build.version;
  }

  // find looks in the other versions' caches too, since the same name has the same bytes.
  async find(parcel) {
    try {
      const kept = await caches.match(this.folder + parcel.name);
      const bytes = new Uint8Array(await kept.arrayBuffer());
      return bytes.length === fingerprintFor(parcel, bytes).size ? bytes : null;
    } catch {
      return null; // it is not there, or the browser keeps nothing
    }
  }

  async obtain(parcel, onProgress = () => {}) {
    const kept = await this.find(parcel);
    if (kept) return kept;
    const address = this.folder + parcel.name;
    // The browser may remember a wrong answer, such as a Wi-Fi network's login page.
    return download(parcel, address, "default", onProgress).catch(() => download(parcel, address, "reload", onProgress));
  }

  async keep(parcel, bytes) {
    const cache = await caches.open(this.name);
    await cache.put(this.folder + parcel.name, new Response(bytes));
  }

  async has(parcel) {
    return Boolean(await caches.match(this.folder + parcel.name, { cacheName: this.name }));
  }

  // Caches are listed in the order of their making. A later one may be a newer version's, on its way in.
  async clearOlder() {
    const names = await caches.keys();
    const older = names.slice(0, Math.max(names.indexOf(this.name), 0)).filter((name) => name.startsWith(this.prefix));
    await Promise.all(older.map((name) => caches.delete(name)));
  }
}
