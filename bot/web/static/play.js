/** The board page. It knows no rules: it posts what was chosen, and shows what comes back. */
import "./page.js";
import { Board } from "./board.js";
import * as page from "./live.js";
import { dropGame, saveGame } from "./saved.js";

const PAUSE_MS = 800;
// Two while one replaces the other. Apps sometimes add the punctuation that follows a link.
const KEYS = /[0-9a-z]+(\.[0-9a-z]+)?/;

let seat = { key: location.hash.toLowerCase().match(KEYS)?.[0], stamp: "", told: "0" };
let isGone = false;
let postsMade = 0;
const queue = [];
const board = new Board(page.live, playMove);

const version = ({ stamp }) => Number.parseInt(stamp, 10);

function form(fields = {}) {
  return new URLSearchParams({ key: seat.key, stamp: seat.stamp, told: seat.told, ...fields });
}

function ask(name, fields) {
  return page.fetchContent(page.route(name), { method: "POST", body: form(fields) });
}

function show(content, { keepSelection }) {
  const wasOfferingRematch = page.live.querySelector("[name=withdraw][value=rematch]");
  page.replaceContent(content);
  const title = content.querySelector("h1").textContent;
  const words = [...content.querySelectorAll(".lead, .words")].map((it) => it.textContent);
  page.speak(words.join("\n"));
  document.title = ("awaited" in content.dataset ? "● " : "") + title;
  isGone = "gone" in content.dataset;
  if (isGone) return dropGame(seat.key);

  seat = { ...content.dataset, title };
  rememberKey();
  const sent = queue.map(({ value }) => value);
  board.refresh(sent, { keepSelection });
  if (wasOfferingRematch) content.querySelector("[name=rematch][value=started]")?.click();
}

function rememberKey() {
  const { key, code, title, series } = seat;
  history.replaceState(null, "", `#${key}`);
  if ("keep" in seat) saveGame({ key, code, title, series });
  else dropGame(key);
}

async function look() {
  if (isGone || queue.length) return;
  const before = postsMade;
  const content = await ask("look", { draft: seat.draft ?? "" });
  // A post that began meanwhile brings something newer. And what nobody saw has not been told.
  if (!content || postsMade !== before || document.hidden) return;
  const isSamePosition = version(content.dataset) === version(seat);
  if (!isSamePosition) page.hideTrouble("notSent");
  show(content, { keepSelection: isSamePosition });
}

/** A move that keeps the turn can be followed at once, by one for the position that it makes. */
function playMove(choice) {
  const last = queue[queue.length - 1];
  if (last && !last.mayBeFollowed) return false;
  const stamp = last ? `${version(last) + 1}` : seat.stamp;
  const mayBeFollowed = Boolean(last) || "keepsTurn" in choice;
  post({ action: "move", value: choice.move, stamp }, mayBeFollowed);
  return true;
}

function post(fields, mayBeFollowed = false) {
  postsMade += 1;
  page.hideTrouble("notSent");
  if (queue.push({ ...fields, mayBeFollowed }) === 1) sendFirst();
}

async function sendFirst() {
  const { mayBeFollowed, ...fields } = queue[0];
  let content;
  try {
    content = await ask("act", fields);
  } catch (error) {
    // The next look shows whether it got through.
    queue.length = 0;
    board.refresh([], { keepSelection: false });
    return page.showTrouble("notSent", error);
  }
  const wasDone = "key" in content.dataset && !("refused" in content.dataset);
  queue.splice(0, wasDone ? 1 : queue.length); // The rest were meant for the board that it made.
  const isMoreWaiting = queue.length > 0;
  show(content, { keepSelection: mayBeFollowed });
  if (isMoreWaiting) sendFirst();
}

page.live.addEventListener("click", ({ target }) => {
  const button = target.closest("button[name]");
  if (!button || queue.length) return;
  if (button.name === "relink") {
    seat.key = `${seat.key.split(".")[0]}.${button.value}`;
    rememberKey();
  }
  post({ action: button.name, value: button.value });
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden && seat.key && !isGone) navigator.sendBeacon(page.route("leave"), form());
});
window.addEventListener("hashchange", () => location.reload());

if (seat.key) page.keepLooking(look, PAUSE_MS);
else document.querySelector("#no-key").hidden = false;
