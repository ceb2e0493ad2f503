// Keeps one whole build for offline use. scripts/finish-site puts BUILD and FILES above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share one origin, and so its caches.
const prefix = `samedoku ${worker.registration.scope} `;
const cacheName = prefix + BUILD;

/** These keep their names from build to build. All others have the build's name in their path. */
const UNVERSIONED = { "./": "text/html; charset=utf-8", "manifest.json": "application/manifest+json" };

/** The pauses before each further try of a download. */
const PAUSES_MS = [1000, 5000, 30_000];

/**
 * @template T
 * @param {() => Promise<T>} download
 * @returns {Promise<T>}
 */
async function persistIn(download) {
  for (const pause of PAUSES_MS) {
    try {
      return await download();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return download();
}

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(cacheName);
  // The first verdict needs the small files, and should have the line to itself.
  const isLarge = (/** @type {string} */ file) => /\/(heavy|vision)/.test(file);
  // What an earlier try has stored is not fetched again.
  const store = async (/** @type {string} */ file) => (await cache.match(file)) ?? persistIn(() => cache.add(file));
  await Promise.all(FILES.filter((file) => !isLarge(file) && !(file in UNVERSIONED)).map(store));
  await Promise.all(FILES.filter(isLarge).map(store));
  for (const [file, type] of Object.entries(UNVERSIONED)) {
    // The browser's cache, or the host, may still hold another build's.
    const text = await persistIn(async () => {
      const response = await fetch(file, { cache: "reload" });
      return response.ok ? response.text() : Promise.reject(new Error(response.statusText));
    });
    if (!text.includes(`assets-${BUILD}/`)) throw new Error("The host is between two builds.");
    await cache.put(file, new Response(text, { headers: { "Content-Type": type } }));
  }
  await worker.skipWaiting();
}

/**
 * An open page may yet start a worker of its own, older build. So older builds go only when the
 * one page that is open says that it is of this build.
 * @returns {Promise<void>}
 */
async function dropOlderBuilds() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(worker.registration.scope)).length > 1) return;
  // Caches are listed oldest first, and a later one may be a release that is being installed.
  const names = await caches.keys();
  const older = names.slice(0, Math.max(0, names.indexOf(cacheName))).filter((name) => name.startsWith(prefix));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {boolean} isPage
 * @returns {Promise<Response>}
 */
async function answer(request, isPage) {
  const options = { ignoreVary: true };
  const own = await caches.match(isPage ? "./" : request, { ...options, cacheName });
  return own ?? (isPage ? undefined : await caches.match(request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const isPage = event.request.mode === "navigate" && (path === "" || path === "index.html");
  if (isPage || path.startsWith("assets-") || FILES.includes(path)) event.respondWith(answer(event.request, isPage));
});
worker.addEventListener("message", (event) => {
  if (String(event.data).includes(`/assets-${BUILD}/`)) event.waitUntil(dropOlderBuilds());
});
