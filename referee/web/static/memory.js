// What this phone remembers across a reload. Each key holds a path, since other sites may share the origin.

function slot(storage, key) {
  // A browser may refuse storage altogether. The value then lasts as long as the page.
  let value = null;
  try {
    value = window[storage].getItem(key);
  } catch {}
  return {
    get: () => value,
    set(text) {
      value = text;
      try {
        if (text === null) window[storage].removeItem(key);
        else window[storage].setItem(key, text);
      } catch {}
    },
  };
}

export const keptForThisPage = (name) => slot("sessionStorage", `${name}:${location.pathname}`);

// Only ask holds on every page of a game. The server refuses to write for a request that says `asking`.
const game = location.pathname.match(/^.*\/games\/[^/]+/)?.[0];
const asking = slot("localStorage", `asking:${game}`);

export const isAsking = () => asking.get() !== null;

export function setAsking(isOn) {
  asking.set(isOn ? "1" : null);
  document.documentElement.toggleAttribute("data-asking", isOn);
  if (location.pathname === game) history.replaceState(null, "", isOn ? "?asking=1" : game);
}

if (game) setAsking(isAsking() || new URLSearchParams(location.search).has("asking"));

document.addEventListener("submit", ({ target }) => {
  if (!isAsking() || target.method !== "post" || target.elements.asking) return;
  target.append(Object.assign(document.createElement("input"), { type: "hidden", name: "asking", value: "1" }));
});
