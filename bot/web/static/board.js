/** Choosing on the board: the nearest place wins, and a second tap or Enter plays it. */
const REACH = 140; // In the picture's pixels. A tap farther than this from every choice is none.
const ROW = 10_000; // More than any width, so that a row counts before a place within it.
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function ends(choice) {
  const { x1, y1, x2, y2 } = choice.firstElementChild;
  return [x1, y1, x2, y2].map((length) => length.baseVal.value);
}

function middle(choice) {
  const [x1, y1, x2, y2] = ends(choice);
  return { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
}

/** To the nearest part of its line, which is level, upright or a single point. */
function distance(choice, { x, y }) {
  const [x1, y1, x2, y2] = ends(choice);
  const beyond = (at, a, b) => Math.max(Math.min(a, b) - at, at - Math.max(a, b), 0);
  return Math.hypot(beyond(x, x1, x2), beyond(y, y1, y2));
}

function least(items, cost, limit) {
  const best = Math.min(...items.map(cost));
  return best < limit ? items.find((item) => cost(item) === best) : undefined;
}

export class Board {
  #root;
  #play;
  #selected = null;
  #lastFocus = null;

  /** `play` is given the choice's data, and says whether it has taken it. */
  constructor(root, play) {
    this.#root = root;
    this.#play = play;
    root.addEventListener("click", (event) => this.#onClick(event));
    root.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") this.#hover(this.#nearest(event));
    });
  }

  /** After the server has sent a new board. `sent` are the moves that are still on their way. */
  refresh(sent, { keepSelection }) {
    for (const choice of this.#choices) {
      choice.classList.toggle("sent", sent.includes(choice.dataset.move));
    }
    const move = keepSelection ? this.#selected?.dataset.move : null;
    this.#select(this.#choices.find((it) => it.dataset.move === move));

    // The keyboard comes in where it last was, or else at the top left.
    const from = this.#lastFocus;
    const cost = (it) => (from ? distance(it, from) : middle(it).y * ROW + middle(it).x);
    const entry = least(this.#choices, cost, Infinity);
    if (entry) entry.tabIndex = 0;
    if (from && document.activeElement.id === "words" && !this.#root.querySelector("[name=yes]")) {
      entry?.focus({ preventScroll: true });
    }
  }

  get #choices() {
    return [...this.#root.querySelectorAll(".choice:not(.sent)")];
  }

  #nearest({ target, clientX, clientY }) {
    const matrix = target.closest("svg")?.getScreenCTM().inverse();
    if (!matrix) return undefined;
    const point = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    return least(this.#choices, (choice) => distance(choice, point), REACH);
  }

  #onClick(event) {
    const { target } = event;
    if (target.closest("#confirm")) this.#choose(this.#selected);
    // A screen reader clicks the choice itself. A finger's tap goes through it to the board.
    else if (target.closest("svg")) this.#choose(target.closest(".choice") ?? this.#nearest(event));
  }

  #onKey(event) {
    const choice = event.target.closest(".choice");
    if (!choice || event.altKey || event.metaKey) return;
    if (event.key in DIRECTIONS) {
      this.#focus(this.#towards(choice, DIRECTIONS[event.key]) ?? choice);
    } else if (["Enter", " "].includes(event.key)) {
      this.#focus(choice);
      if (!event.repeat) this.#choose(choice);
    } else if (event.key === "Escape") {
      this.#select(undefined);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Up and down go to the very next row, and left and right in reading order, so all are reached. */
  #towards(choice, [right, down]) {
    const from = middle(choice);
    const cost = (other) => {
      const [dx, dy] = [middle(other).x - from.x, middle(other).y - from.y];
      const ahead = down ? down * dy * ROW : right * (dy * ROW + dx);
      return ahead > 0 ? ahead + (down ? Math.abs(dx) : 0) : Infinity;
    };
    return least(this.#choices, cost, Infinity);
  }

  #focus(choice) {
    for (const other of this.#choices) other.tabIndex = other === choice ? 0 : -1;
    this.#lastFocus = middle(choice);
    choice.focus();
  }

  #choose(choice) {
    const isSure = choice && (choice === this.#selected || "step" in choice.dataset);
    if (!isSure) {
      this.#select(choice);
    } else if (this.#play(choice.dataset)) {
      choice.classList.add("sent");
      this.#select(undefined);
    }
  }

  #select(selected) {
    this.#selected = selected;
    for (const choice of this.#root.querySelectorAll(".choice")) {
      choice.setAttribute("aria-pressed", choice === selected);
    }
    const confirm = this.#root.querySelector("#confirm");
    if (!confirm) return;
    confirm.hidden = !selected;
    confirm.firstElementChild.textContent = selected?.getAttribute("aria-label") ?? "";
  }

  #hover(near) {
    for (const choice of this.#choices) choice.classList.toggle("near", choice === near);
  }
}
