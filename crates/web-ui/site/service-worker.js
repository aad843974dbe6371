// Keeps one whole version of the site for offline use. A new version takes over once every tab of
// the old one is closed, so no page ever loads files of both.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const files = "{files}".split(" ");
// Other copies of the site may share this origin.
const family = `sweepstack ${worker.registration.scope} `;
const cacheName = `${family}{version}`;

/**
 * The folder of a version never changes, but the browser may have an older index.html.
 * @param {string} file
 */
function fresh(file) {
  return new Request(file, { cache: file.startsWith("{version}") ? "default" : "reload" });
}

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map(fresh));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes("{version}")) {
    throw new Error("the host is between two versions of the site");
  }
}

async function activate() {
  const names = await caches.keys();
  const older = names.filter((other) => other.startsWith(family) && other !== cacheName);
  await Promise.all(older.map((other) => caches.delete(other)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/index\.html(?=$|[?#])/u, "");
  return (await caches.match(address, { cacheName, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
