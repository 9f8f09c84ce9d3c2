// Starts Python. The first start compiles everything and saves Python's memory. Later ones only load that.

import { cacheName, HOME, VERSION } from "./offline.js";
import createModule from "./pyodide/pyodide.asm.mjs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

export const ROOT = `${HOME.pathname}${VERSION}/app`;
export const GAMES = "/games";
const BUNDLE = "/bundle";
const MEMORY = new URL("memory.gz", import.meta.url);

const here = (path) => new URL(path, import.meta.url);
const cache = () => caches.open(cacheName(VERSION));

/** Returns whether there was any. */
export const dropSavedMemory = async () => (await cache()).delete(MEMORY);

/** Files are not part of Python's memory, so they are written at every start. */
async function load(options) {
  const [pyodide, sizes, contents] = await Promise.all([
    loadPyodide({ indexURL: here("pyodide/").href, createPyodideModule: createModule, ...options }),
    fetch(here("python.json")).then((response) => response.json()),
    fetch(here("python.bin")).then((response) => response.arrayBuffer()),
  ]);
  let offset = 0;
  for (const [name, size] of sizes) {
    const path = `${BUNDLE}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, new Uint8Array(contents, offset, size), { canOwn: true });
    offset += size;
  }
  pyodide.FS.mkdir(GAMES);
  return pyodide;
}

async function resume() {
  const saved = await (await cache()).match(MEMORY);
  if (!saved) return null;
  const memory = await new Response(saved.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  // Pyodide does not make room for a memory that has grown.
  const createPyodideModule = async (settings) => {
    const module = await createModule(settings);
    if (module.HEAP8.length < memory.byteLength) module.growMemory(memory.byteLength);
    return module;
  };
  const pyodide = await load({ _loadSnapshot: memory, createPyodideModule });
  pyodide.runPython("host.wake()");
  return pyodide;
}

async function saveMemory(memory) {
  const packed = await new Response(new Blob([memory]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  await (await cache()).put(MEMORY, new Response(packed));
}

async function startAfresh(onStep) {
  onStep("python");
  const pyodide = await load({ _makeSnapshot: true });
  onStep("rules");
  pyodide.runPython(`
import gc, sys
gc.set_threshold(200_000)
sys.dont_write_bytecode = True
sys.path.insert(0, "${BUNDLE}")
from referee.site.host import Host, do_without_threads
do_without_threads()
host = Host(${JSON.stringify(ROOT)}, "${BUNDLE}", "${GAMES}")`);
  onStep("pages");
  pyodide.runPython("host.warm_up()");
  try {
    await saveMemory(pyodide.makeMemorySnapshot());
  } catch (error) {
    console.warn("The next start will be as slow as this one.", error);
  }
  return pyodide;
}

export async function startPython(onStep) {
  const resumed = await resume().catch((error) => console.warn("The saved memory cannot be used.", error));
  return resumed ?? startAfresh(onStep);
}
