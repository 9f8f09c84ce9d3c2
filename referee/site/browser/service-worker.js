// Serves the site from the cache that offline.js fills, and gets the pages' files from an open tab's Python.
// It remembers nothing and takes no part in a move, so the browser may stop it at any time.
// A phone runs the newest copy of this file with whichever version of the rest it has.

const HOME = self.registration.scope;
const cacheName = (part) => `referee ${new URL(HOME).pathname} ${part}`;
const TAB_MS = 30_000;
const NAVIGATION_MS = 3000;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(self.clients.claim()));

const isStartPage = (url) => [HOME, `${HOME}index.html`].includes(url.split(/[?#]/)[0]);
const cached = (url, part) => caches.match(url, { cacheName: cacheName(part) });

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(HOME) || request.cache === "no-store") return;
  const [, version, page] = request.url.slice(HOME.length).match(/^([0-9a-f]{12})\/(?:app(\/.*))?/) ?? [];
  const orElse = (found) => found ?? (page ? fromPython(event, version, page) : fetch(request));
  if (isStartPage(request.url)) event.respondWith(cached(HOME, "start").then(orElse));
  else if (version) event.respondWith(cached(request.url, version).then(orElse));
});

async function fromPython(event, version, page) {
  const { url, method, mode } = event.request;
  const answer = method === "GET" && (await askTabs({ url, isNavigation: mode === "navigate" }));
  // A link to a page that no tab is expecting: start the site there.
  if (!answer) return mode === "navigate" ? Response.redirect(`${HOME}index.html#${page}`, 303) : Response.error();
  const response = new Response(answer.body, answer);
  if (response.headers.get("cache-control")?.includes("max-age")) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName(version)).then((cache) => cache.put(url, copy)).catch(() => {}));
  }
  return response;
}

/** The first answer, or null. A frozen tab says nothing. */
async function askTabs(question) {
  const tabs = (await self.clients.matchAll()).filter((client) => isStartPage(client.url));
  const answers = tabs.map((tab) => {
    const { port1, port2 } = new MessageChannel();
    tab.postMessage(question, [port2]);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => (data ? resolve(data) : reject());
      setTimeout(reject, question.isNavigation ? NAVIGATION_MS : TAB_MS);
    });
  });
  return Promise.any(answers).catch(() => null);
}
