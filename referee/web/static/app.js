// What any page may have: forms that answer as they change, tabs, sheets and clocks.

import { keptForThisPage } from "./memory.js";
import { all, fetchPage, fieldsOf, latestOnly, putInAddress, request, swap } from "./parts.js";
import { showInSheet } from "./sheets.js";
import { startTaps } from "./taps.js";

for (const form of all("form[data-live]")) {
  const update = latestOnly(async () => {
    const page = await fetchPage(location.pathname, fieldsOf(form), form.method);
    if (page) swap(page);
    document.body.toggleAttribute("data-stale", !page);
    if ("inAddress" in form.dataset) putInAddress(form);
  });
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  if (form.method === "post") keepTyping(form, update);
}

/** What is posted is in no address, and a reload would lose it. */
function keepTyping(form, update) {
  const kept = keptForThisPage("form");
  form.addEventListener("input", () => kept.set(String(fieldsOf(form))));
  if (!kept.get()) return;
  const fields = new URLSearchParams(kept.get());
  for (const field of all("textarea, select", form)) field.value = fields.get(field.name) ?? field.value;
  for (const box of all("[type=checkbox]", form)) box.checked = fields.has(box.name);
  update();
}

function change(input, edit) {
  edit(input);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

let chosenTab = "";

function showTab() {
  const tabs = all("[data-tab]");
  const open = tabs.find((tab) => tab.dataset.tab === chosenTab) ?? tabs[0];
  if (!open) return;
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab === open);
  for (const group of all("[data-group]")) group.hidden = group.dataset.group !== open.dataset.tab;
}

async function showRuling(link) {
  const ruling = (await request(link.href))?.querySelector(".ruling");
  if (ruling) showInSheet("Ruling", ruling);
}

document.addEventListener("click", (event) => {
  event.target.closest("#scores")?.classList.toggle("in-full");
  const target = event.target.closest("a.rule, [data-step], [data-go], [data-tab], [data-open]");
  if (!target) return;
  event.preventDefault();
  const { step, go, tab, open } = target.dataset;
  if (step) change(target.parentNode.querySelector("input"), (input) => input.stepUp(step));
  else if (go) change(document.querySelector("[name=at]"), (input) => (input.value = go));
  else if (open) document.getElementById(open).showModal();
  else if (tab) showTab((chosenTab = tab));
  else showRuling(target);
});

const firstSeen = new WeakMap();

function showClocks() {
  for (const clock of all("time[data-seconds]")) {
    if (!firstSeen.has(clock)) firstSeen.set(clock, Date.now());
    const running = "running" in clock.dataset ? Math.floor((Date.now() - firstSeen.get(clock)) / 1000) : 0;
    const used = Number(clock.dataset.seconds) + running;
    const limit = Number(clock.dataset.limit ?? 0);
    const seconds = limit ? Math.abs(limit - used) : used;
    const words = !limit ? "" : used > limit ? " over" : " left";
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${words}`;
    clock.classList.toggle("over", words === " over");
  }
}

/** A Beast leaves only its own suit to choose from, so that tab opens. */
function leaveSpentTab() {
  const live = all("[data-group]").filter((group) => group.querySelector(".pick:not(.spent)"));
  if (live.length === 1 && document.querySelector("[name=pick]")) chosenTab = live[0].dataset.group || chosenTab;
}

document.addEventListener("swapped", () => {
  leaveSpentTab();
  showTab();
  showClocks();
});
setInterval(showClocks, 500);
showClocks();
startTaps();
