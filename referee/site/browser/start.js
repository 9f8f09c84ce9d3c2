// Starts the site: installs it on a first visit, starts Python, and looks for a new version.

import { Frame } from "./frame.js";
import { comeUnderServiceWorker, deleteUnusedVersions, hold, HOME, installLatest, isInstalled, VERSION } from "./offline.js";

const STEPS = {
  python: [0.6, "Starting Python…"],
  rules: [0.72, "Loading the rules…"],
  pages: [0.85, "Preparing the games…"],
};
const ONLY_ONCE = "This takes a while only the first time. From then on it starts at once, even with no connection.";
const KEPT = "It has promised not to clear them by itself.";
const NOT_KEPT =
  "This browser may clear saved games by itself. Add this page to your home screen, and download any game that matters.";

const element = (id) => document.getElementById(id);
const database = `referee ${document.documentElement.dataset.id || HOME.pathname}`;

function showStep(fraction, step, detail = ONLY_ONCE) {
  document.querySelector("progress").value = fraction;
  element("step").textContent = step;
  element("detail").textContent = detail;
}

function showFailure(what, detail) {
  showStep(0, what, detail);
  element("starting").className = "failed";
  element("starting").hidden = element("again").hidden = false;
}

function showFault(title, text) {
  element("fault-title").textContent = title;
  element("fault").querySelector("p").textContent = text;
  if (!element("fault").open) element("fault").showModal();
}

/** Returns a function that puts a request to Python. Requests wait until it has started. */
function startPython() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const waiting = new Map();
  let count = 0;
  const stop = (cause) => showFailure("The referee has stopped. Every move that it showed as made is saved.", cause);
  worker.onerror = (event) => stop(event.message ?? "One of its files could not be loaded.");
  worker.onmessage = ({ data }) => {
    if (data.step) showStep(...STEPS[data.step]);
    if (data.failure) stop(data.failure);
    if (data.fault) showFault(...data.fault);
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  worker.postMessage({ database });
  return (request) =>
    new Promise((resolve) => {
      waiting.set(++count, resolve);
      worker.postMessage({ ...request, id: count });
    });
}

/** Notices stay off a game's page, where they would move the buttons. */
function watchNotices(frame) {
  let [isPersistent, hasUpdate] = [null, false];
  const dismissed = `${database} storage notice`;
  const show = () => {
    const isHome = frame.path === "/";
    element("update").hidden = !(isHome && hasUpdate);
    element("fragile").hidden = !isHome || isPersistent !== false || Boolean(localStorage.getItem(dismissed));
    const place = frame.document?.querySelector("[data-storage]");
    if (place) place.textContent = isPersistent ? KEPT : NOT_KEPT;
  };
  frame.onShown = () => {
    element("starting").hidden = !element("starting").className;
    show();
  };
  element("fragile").querySelector("p").textContent = NOT_KEPT;
  element("fragile").querySelector("button").onclick = () => {
    element("fragile").hidden = true;
    localStorage.setItem(dismissed, "read");
  };
  element("update").querySelector("button").onclick = () => location.reload();
  const persist = async () => (isPersistent = Boolean(await navigator.storage?.persist?.().catch(() => false)));
  persist().then(show);
  window.addEventListener("appinstalled", () => persist().then(show));

  const lookForUpdate = async () => {
    if (document.hidden || hasUpdate) return;
    try {
      hasUpdate = (await installLatest()) !== VERSION;
      if (!hasUpdate) await deleteUnusedVersions();
    } catch {} // Most likely there is no connection, and this version goes on working.
    show();
  };
  lookForUpdate();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", lookForUpdate);
  window.addEventListener("online", lookForUpdate);
}

function obstacle() {
  if (!window.isSecureContext) return ["This page needs a secure address.", "Open it with https://, or on localhost."];
  if (!window.CompressionStream || !window.WebAssembly?.Tag) {
    return ["This browser cannot run the referee.", "It needs WebAssembly, in Safari 16.4, Chrome 112 or Firefox 114, or later."];
  }
}

function explain(error) {
  if (error.name === "QuotaExceededError") return ["There is no room for the referee on this phone.", "It needs about 40 MB. Free some space."];
  if (error.name === "SecurityError" && /MIME/.test(error.message)) return ["The server must send .js files as JavaScript.", error.message];
  if (["SecurityError", "NotSupportedError"].includes(error.name) || !navigator.serviceWorker) {
    const advice = window === top ? "Allow site data for it, or leave private browsing." : "It may, outside this frame.";
    if (window !== top) Object.assign(element("again"), { textContent: "Open in a new tab", onclick: () => open(location.href) });
    return ["This browser does not let the page store anything.", advice];
  }
  return ["The referee could not be downloaded.", `It needs a connection this once. ${error.message}`];
}

async function start() {
  element("again").onclick = () => location.reload();
  if (obstacle()) return showFailure(...obstacle());
  element("detail").textContent = "";
  try {
    await Promise.all([comeUnderServiceWorker(), hold(VERSION)]);
    if (!(await isInstalled(VERSION))) {
      const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
      const onProgress = (done, total) => {
        if (!element("starting").className) showStep((0.6 * done) / total, `Downloading: ${megabytes(done)} of ${megabytes(total)} MB`);
      };
      if ((await installLatest(onProgress)) !== VERSION) return location.reload();
    }
  } catch (error) {
    return showFailure(...explain(error));
  }
  window.refereeFrame = new Frame(startPython(), showFault);
  watchNotices(window.refereeFrame);
}

// A page's script that sets `location` ends up here, inside the frame. The site around it then shows that page.
if (window.frameElement?.id === "pages") parent.refereeFrame.showAddress(location.hash);
else start();
