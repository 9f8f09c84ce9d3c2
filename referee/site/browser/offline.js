// Keeps each version of the site whole in a cache of its own. The service worker serves it from there.

export const HOME = new URL("..", import.meta.url);
export const VERSION = new URL(".", import.meta.url).href.slice(HOME.href.length, -1);
/** Sites on one origin share the browser's caches, locks and databases, so each name holds the site's path. */
export const cacheName = (part) => `referee ${HOME.pathname} ${part}`;

const LISTING = "referee-site.json";
// A plain file server may give any type at all, and a browser runs modules and WebAssembly only with the right one.
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
};

const address = (version, path) => new URL(`${version}/${path}`, HOME);
const cachedListing = async (version) =>
  (await caches.match(address(version, LISTING), { cacheName: cacheName(version) }))?.json();

function asFile(body, path) {
  const type = TYPES[path.split(".").pop()] ?? "application/octet-stream";
  // A worker takes its policy from its own file.
  const policy = path === "worker.js" ? { "content-security-policy": "connect-src 'self'" } : {};
  return new Response(body, { headers: { "content-type": type, ...policy } });
}

/** Resolves when our own service worker, and not that of a site further up the path, serves this page. */
export async function comeUnderServiceWorker() {
  const workers = navigator.serviceWorker;
  const script = new URL("service-worker.js", HOME).href;
  const isOurs = () => workers.controller?.scriptURL === script;
  if (isOurs()) return;
  const registration = await workers.register(script);
  registration.active?.postMessage("claim"); // After a forced reload, it has to be asked.
  while (!isOurs()) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** No other tab deletes this version for as long as this one is open. */
export function hold(version) {
  const forever = new Promise(() => {});
  return new Promise((held) => navigator.locks.request(cacheName(version), { mode: "shared" }, () => (held(), forever)));
}

export const isInstalled = async (version) => Boolean(await cachedListing(version));

async function download(url, onBytes = () => {}) {
  const response = await fetch(url, { cache: "no-store" });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url.pathname}.`);
  const [reader, chunks] = [response.body.getReader(), []];
  for (let chunk; (chunk = (await reader.read()).value); onBytes(chunk.length)) chunks.push(chunk);
  return new Blob(chunks).arrayBuffer();
}

async function hasHash(data, hash) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === hash;
}

/** A file of an earlier version, or of a download that was cut short, that is still right. */
async function kept(file, versions) {
  for (const version of versions) {
    const found = await caches.match(address(version, file.path), { cacheName: cacheName(version) });
    const data = await found?.arrayBuffer();
    if (data && (await hasHash(data, file.sha256))) return data;
  }
}

/** Downloads the published version if it is not here, makes it the one to start, and returns its name. */
export async function installLatest(onProgress = () => {}) {
  const listing = JSON.parse(new TextDecoder().decode(await download(new URL(LISTING, HOME))));
  const { version, files, page } = listing;
  await hold(version);
  if (!(await isInstalled(version))) {
    const cache = await caches.open(cacheName(version));
    const total = files.reduce((sum, file) => sum + file.size, 0);
    let done = 0;
    const count = (bytes) => onProgress((done += bytes), total);
    const keep = async (file) => {
      let data = await kept(file, new Set([version, VERSION]));
      if (data) count(file.size);
      else data = await download(address(version, file.path), count);
      if (!(await hasHash(data, file.sha256))) throw new Error(`${file.path} is not the file that the site was built with.`);
      await cache.put(address(version, file.path), asFile(data, file.path));
    };
    await Promise.all(files.map(keep));
    await cache.put(address(version, LISTING), asFile(JSON.stringify(listing), LISTING));
  }
  await (await caches.open(cacheName("start"))).put(HOME, asFile(page, "index.html"));
  return version;
}

export async function deleteUnusedVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheName("")) && name !== cacheName("start")) {
      await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && caches.delete(name));
    }
  }
}
