// Answers for the site's page when there is no network. `page` is that page, so it is always of this version.

const shelf = new Shelf(registration.scope);

// If any parcel cannot be had, the install fails and the old version stays.
async function install() {
  const obtained = new Map();
  for (const parcel of Object.values(build.parcels)) {
    if (!(await shelf.has(parcel))) obtained.set(parcel, await shelf.obtain(parcel));
  }
  for (const [parcel, bytes] of obtained) await shelf.keep(parcel, bytes);
  // An open tab has all of its own version in memory, so there is no need to wait until it is closed.
  await skipWaiting();
}

function isThePage(request) {
  const { origin, pathname } = new URL(request.url);
  return request.mode === "navigate" && [shelf.folder, shelf.folder + build.index].includes(origin + pathname);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(shelf.clearOlder()));
addEventListener("fetch", (event) => {
  if (isThePage(event.request)) event.respondWith(new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
});
