/** The part of a page that the server sends anew whenever the game changes. */
const PATIENCE_MS = 10_000;

export const live = document.querySelector("#live");

/** One of the page's own routes, in the page's language. */
export function route(name, query = {}) {
  const lang = document.documentElement.lang;
  return `${location.pathname}/${name}?${new URLSearchParams({ lang, ...query })}`;
}

/** The new content with its pictures loaded, or null if there is none. Throws if it can't tell. */
export async function fetchContent(url, options = {}) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 204) return null;
  if (!response.ok && response.status !== 410) throw new Error(`status ${response.status}`);
  const holder = document.createElement("div");
  holder.innerHTML = await response.text();
  const loaded = Promise.allSettled([...holder.querySelectorAll("img")].map((it) => it.decode()));
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, 1000))]);
  return holder.firstElementChild;
}

/** Puts it in, with what was open still open and the focus where it was. */
export function replaceContent(content) {
  const { id, name, value } = document.activeElement;
  for (const { id } of live.querySelectorAll("details[open]")) {
    content.querySelector(`#${id}`)?.setAttribute("open", "");
  }
  live.replaceChildren(content);
  const controls = [...content.querySelectorAll("button, input")];
  const same = controls.find((it) => (id ? it.id === id : it.name === name && it.value === value));
  if (id || name) same?.focus({ preventScroll: true });
}

export function speak(text) {
  document.querySelector("#spoken").textContent = text;
}

/** Calls `look` again and again while the page is visible. No request waits on the server. */
export function keepLooking(look, pauseMs) {
  const offline = document.querySelector("#offline");
  async function round() {
    if (!document.hidden) {
      offline.hidden = await look().then(
        () => true,
        () => false,
      );
    }
    setTimeout(round, pauseMs);
  }
  round();
}
