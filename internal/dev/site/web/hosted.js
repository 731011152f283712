// The site's way of getting the parcels: from its cache, or else from its own folder.

// Some hosts show a folder's page at an address with no last slash, from which nothing relative can be found.
if (location.protocol !== "file:" && !/(\/|\/index|\.html?)$/i.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.origin}${location.pathname}/${location.search}${location.hash}`);
}

const shelf = new Shelf(new URL(".", location.href).href);

async function obtainAll(onProgress) {
  if (location.protocol === "file:") {
    part("single").hash = location.hash;
    part("again").hidden = true;
    explain("on-disk");
    throw new Error("a page on a disk may not read the files beside it");
  }
  try {
    const all = await obtainEach(onProgress);
    // Without a cache or a service worker, as on plain http, the site still works while it is online.
    keepForOffline(all).catch((fault) => console.warn(fault));
    return all;
  } catch (fault) {
    explain("not-downloaded");
    reloadIfStale().catch(() => {}); // the notice is already true
    throw fault;
  }
}

async function obtainEach(onProgress) {
  const parcels = Object.entries(build.parcels);
  const total = parcels.reduce((sum, [, parcel]) => sum + parcel.packed.size, 0);
  const arrived = {};
  const obtain = async ([key, parcel]) => {
    const note = (share) => {
      arrived[key] = share * parcel.packed.size;
      onProgress(Object.values(arrived).reduce((sum, size) => sum + size) / total);
    };
    const bytes = await shelf.obtain(parcel, note);
    note(1);
    return [key, bytes];
  };
  return Object.fromEntries(await Promise.all(parcels.map(obtain)));
}

// The cache is filled before the service worker is installed, so that it has nothing to download again.
async function keepForOffline(all) {
  if (!navigator.serviceWorker) return;
  for (const [key, parcel] of Object.entries(build.parcels)) {
    if (!(await shelf.has(parcel))) await shelf.keep(parcel, all[key]);
  }
  const registration = await navigator.serviceWorker.register(shelf.folder + build.serviceWorker);
  const lookForNewVersion = () => registration.update().catch(() => {}); // there may be no network
  if (registration.active) lookForNewVersion();
  // An app on a home screen may be left open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForNewVersion());
}

// A browser may remember a page whose parcels have since left the host.
async function reloadIfStale() {
  if (navigator.serviceWorker?.controller) return;
  const response = await fetch(location.href, { cache: "reload" });
  const version = /<html [^>]*data-version="(\w+)"/.exec(await response.text())?.[1];
  if (version && version !== build.version) location.reload();
}
