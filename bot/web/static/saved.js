/** A guest's links, kept in their browser for when they come back by the invitation or the front. */
const ITEM = "jikkuri.games";
const MOST = 20;

function saved() {
  try {
    return JSON.parse(localStorage.getItem(ITEM)) ?? [];
  } catch {
    return []; // The browser may forbid storage. The guest still has the link.
  }
}

function store(games) {
  try {
    localStorage.setItem(ITEM, JSON.stringify(games.slice(0, MOST)));
  } catch {
    // As above.
  }
}

/** One entry serves a guest's game and its rematches, since they all stop working together. */
export function saveGame(game) {
  store([game, ...saved().filter(({ series }) => series !== game.series)]);
}

export function dropGame(key) {
  store(saved().filter((game) => game.key !== key));
}

export function listSavedGames() {
  const section = document.querySelector("#saved");
  if (!section) return;
  for (const { key, code, title } of saved()) {
    const link = document.createElement("a");
    link.href = `${section.dataset.page}#${key}`;
    link.textContent = `${title} #${code}`;
    section.querySelector("ul").appendChild(document.createElement("li")).append(link);
    section.hidden = false;
  }
}
