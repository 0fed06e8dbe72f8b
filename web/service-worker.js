// Keeps the site for use offline. A release's files lie in a folder named for their contents, so
// an old page never meets a new file. Saved games are in IndexedDB, which this never touches.

const FILES = @FILES@.map((name) => new URL(name, location).href);
const PREFIX = `quadrille ${registration.scope} `;
const CACHE = `${PREFIX}@RELEASE@`;
const PAGE = registration.scope;
/** How long a poor connection may hold up the page before the kept one is used. */
const PATIENCE = 3000;

addEventListener("install", (event) => {
  const freshPage = new Request(PAGE, { cache: "no-cache" });
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([freshPage, ...FILES])).then(skipWaiting));
});

async function forgetOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("activate", (event) => event.waitUntil(forgetOldReleases()));

async function newestPage() {
  const fresh = await fetch(PAGE, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) }).catch(() => undefined);
  return fresh?.ok ? fresh : ((await caches.match(PAGE, { cacheName: CACHE })) ?? Response.error());
}

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === PAGE || address === `${PAGE}index.html`) {
    event.respondWith(newestPage());
  } else if (FILES.includes(address)) {
    event.respondWith(caches.match(address, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
