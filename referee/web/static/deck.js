// The deck checker: opening a list from a file, and going to a fault's line.

import { notify } from "./parts.js";

const MAX_BYTES = 1_000_000;
const list = document.getElementById("list");

function decoded(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

document.getElementById("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const text = file.size <= MAX_BYTES && decoded(new Uint8Array(await file.arrayBuffer()));
  target.value = "";
  if (!text || text.includes("\0")) return notify("Choose a text, CSV, .cod, .o8d or .dek file of up to 1 MB.");
  list.value = text;
  list.dispatchEvent(new Event("input", { bubbles: true }));
});

document.getElementById("result").addEventListener("click", ({ target }) => {
  if (!target.dataset.line) return;
  const lines = list.value.split("\n").slice(0, Number(target.dataset.line));
  const end = lines.join("\n").length;
  list.focus();
  list.setSelectionRange(end - lines[lines.length - 1].length, end);
  list.scrollTop = (lines.length - 3) * parseFloat(getComputedStyle(list).lineHeight);
});
