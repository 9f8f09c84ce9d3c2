// Answers each request with Python. An answer leaves only when all that the request wrote is stored.

import { dropSavedMemory, GAMES, ROOT, startPython } from "./python.js";
import { Store } from "./store.js";

const FULL = "This phone's storage is full. Free some space, or download and delete old games. Then do it again.";

let pyodide, host, store, otherTabs;
let queue = Promise.resolve();
const waitingPolls = new Set();

function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

async function start(database) {
  pyodide = await startPython((step) => postMessage({ step }));
  host = pyodide.globals.get("host");
  store = new Store(database, pyodide.FS, GAMES);
  otherTabs = new BroadcastChannel(database);
  otherTabs.onmessage = () => inTurn(pull).catch(() => {});
}

async function call({ method, path, query, body }) {
  const bytes = pyodide.toPy(new Uint8Array(body));
  const answer = await host.answer(method, path, query, bytes);
  const [status, headers, content] = answer.toJs();
  for (const proxy of [answer, bytes]) proxy.destroy();
  return { status, headers, body: content };
}

async function pull() {
  const names = await store.pull();
  for (const name of names) host.forget(name);
  if (names.length) for (const askAgain of waitingPolls) askAgain();
}

function refusal(title, error) {
  const text = error.name === "QuotaExceededError" ? FULL : `This browser's storage failed: ${error.message}`;
  const headers = [["content-type", "text/plain; charset=utf-8"]];
  return { status: 507, headers, body: new TextEncoder().encode(`${title}. ${text}`), fault: [title, text] };
}

async function answerAndStore(request) {
  for (;;) {
    try {
      await pull();
    } catch (error) {
      return refusal(request.method === "GET" ? "The saved games cannot be read" : "That was not recorded", error);
    }
    const answer = await call(request);
    try {
      const outcome = await store.push();
      if (outcome === "stored") otherTabs.postMessage("stored");
      // If another tab came first, Python looks again, and refuses a move that was meant for the earlier table.
      if (outcome !== "late") return answer;
    } catch (error) {
      if (error.name === "QuotaExceededError" && (await dropSavedMemory())) continue; // A game matters more than a quick start.
      await pull().catch(() => {});
      // Showing a page changes only a clock.
      return request.method === "GET" ? answer : refusal("That was not recorded", error);
    }
  }
}

/** A wait for the game to change must not hold up the request that changes it. */
async function poll(request) {
  for (;;) {
    await inTurn(pull).catch(() => {});
    let askAgain;
    const changedElsewhere = new Promise((resolve) => waitingPolls.add((askAgain = resolve)));
    const answer = await Promise.race([call(request), changedElsewhere]);
    waitingPolls.delete(askAgain);
    if (answer) return answer;
  }
}

function answer(request) {
  const path = request.path.slice(ROOT.length);
  if (/^\/(static|faces)\//.test(path)) return call(request);
  return /^\/games\/[^/]+\/changes$/.test(path) ? poll(request) : inTurn(() => answerAndStore(request));
}

let started;

self.onmessage = async ({ data }) => {
  try {
    await (started ??= start(data.database));
    if (data.id) postMessage({ ...(await answer(data)), id: data.id });
  } catch (error) {
    console.error(error);
    postMessage({ failure: String(error.message ?? error).trim().split("\n").pop() });
  }
};
