/** The board page. It knows no rules: it posts what was chosen, and shows what comes back. */
import "./page.js";
import { Board } from "./board.js";
import { fetchContent, keepLooking, live, replaceContent, route, speak } from "./live.js";
import { dropGame, saveGame } from "./saved.js";

const PAUSE_MS = 800;

// Apps sometimes take the punctuation after a link for a part of it.
let seat = { key: location.hash.toLowerCase().match(/[0-9a-z]+/)?.[0], stamp: "", told: "0" };
let isGone = false;
let postsMade = 0;
const queue = [];
const board = new Board(live, playMove);
const notSent = document.querySelector("#not-sent");

function form(fields = {}) {
  return new URLSearchParams({ key: seat.key, stamp: seat.stamp, told: seat.told, ...fields });
}

function show(content, { keepSelection }) {
  const wasOfferingRematch = live.querySelector("[name=withdraw][value=rematch]");
  replaceContent(content);
  const title = content.querySelector("h1").textContent;
  speak([...content.querySelectorAll(".lead, .words")].map((it) => it.textContent).join("\n"));
  document.title = ("awaited" in content.dataset ? "● " : "") + title;
  isGone = "gone" in content.dataset;
  if (isGone) return dropGame(seat.key);

  seat = { ...content.dataset };
  history.replaceState(null, "", `#${seat.key}`);
  if ("keep" in seat) saveGame({ key: seat.key, code: seat.code, title });
  else dropGame(seat.key);
  board.refresh(
    queue.map(({ value }) => value),
    { keepSelection },
  );
  if (wasOfferingRematch) content.querySelector("[name=rematch][value=started]")?.click();
}

async function look() {
  if (isGone || queue.length) return;
  const before = postsMade;
  const content = await fetchContent(route("look"), { method: "POST", body: form() });
  // A post that began meanwhile brings something newer. And what nobody saw has not been told.
  if (!content || postsMade !== before || document.hidden) return;
  show(content, { keepSelection: version(content.dataset) === version(seat) });
}

function version({ stamp }) {
  return Number.parseInt(stamp, 10);
}

/** A move that keeps the turn can be followed at once, by one for the position that it makes. */
function playMove(choice) {
  const last = queue.at(-1);
  if (last && !last.mayBeFollowed) return false;
  const stamp = last ? `${version(last) + 1}` : seat.stamp;
  const mayBeFollowed = Boolean(last) || "keepsTurn" in choice;
  post({ action: "move", value: choice.move, stamp }, mayBeFollowed);
  return true;
}

function post(fields, mayBeFollowed = false) {
  postsMade += 1;
  notSent.hidden = true;
  if (queue.push({ ...fields, mayBeFollowed }) === 1) sendFirst();
}

async function sendFirst() {
  const { mayBeFollowed, ...fields } = queue[0];
  const options = { method: "POST", body: form(fields) };
  const content = await fetchContent(route("act"), options).catch(() => null);
  if (!content) return giveUp();
  queue.shift();
  const isMoreWaiting = queue.length > 0;
  show(content, { keepSelection: mayBeFollowed });
  if (isMoreWaiting) sendFirst();
}

/** The next look shows whether it got through. Sending it again could not play it twice. */
function giveUp() {
  queue.length = 0;
  seat.stamp = "";
  notSent.hidden = false;
}

live.addEventListener("click", ({ target }) => {
  const button = target.closest("button[name]");
  if (button && !queue.length) post({ action: button.name, value: button.value });
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden && seat.key && !isGone) navigator.sendBeacon(route("leave"), form());
});
window.addEventListener("hashchange", () => location.reload());

if (seat.key) keepLooking(look, PAUSE_MS);
else document.querySelector("#no-key").hidden = false;
