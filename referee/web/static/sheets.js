// The sheets that slide over a page, and the signs that must stay on top of them.

const signs = document.getElementById("signs");
export const openSheet = () => [...document.querySelectorAll("dialog[open]")].pop();
export const closeSheets = () => document.querySelectorAll("dialog[open]").forEach((sheet) => sheet.close());

/** Safari knows `<dialog>` only from 15.4. */
function imitate(sheet) {
  const backdrop = Object.assign(document.createElement("div"), { className: "backdrop", onclick: () => sheet.close() });
  sheet.setAttribute("role", "dialog");
  sheet.showModal = () => {
    sheet.before(backdrop);
    sheet.setAttribute("open", "");
  };
  sheet.close = () => {
    backdrop.remove();
    sheet.removeAttribute("open");
  };
  sheet.addEventListener("submit", (event) => {
    if (event.target.getAttribute("method") !== "dialog") return;
    event.preventDefault();
    sheet.close();
  });
}

// An open sheet lies over everything outside it.
const keepSignsOnTop = new MutationObserver(() => (openSheet() ?? document.body).append(signs));

for (const sheet of document.querySelectorAll("dialog")) {
  if (!sheet.showModal) imitate(sheet);
  keepSignsOnTop.observe(sheet, { attributeFilter: ["open"] });
  sheet.addEventListener("click", (event) => {
    if (event.target === sheet && event.clientY < sheet.getBoundingClientRect().top) sheet.close();
  });
}

/** Some text in a sheet of its own. */
export function showInSheet(label, ...nodes) {
  const sheet = document.getElementById("ruling");
  sheet.setAttribute("aria-label", label);
  document.getElementById("ruling-text").replaceChildren(...nodes);
  if (!sheet.hasAttribute("open")) sheet.showModal();
  sheet.scrollTop = 0;
}
