// The board: taps, drags and keys in, and the server's frames played out. It knows
// no rule of chess. Any piece can be taken to any square, and the server judges.
"use strict";

window.Board = class {
  // tell is given what the learner did: move, tap, pick, chosen, dropped or idle.
  constructor(element, tell) {
    this.element = element;
    this.tell = tell;
    this.takes = element.dataset.takes;
    this.triesAll = Boolean(element.closest("[data-tries-all]"));
    // In a game the answer waits for the coach and the computer, so the piece goes ahead of it.
    this.isEager = Boolean(element.closest(".game"));
    this.picture = element.querySelector(".picture");
    this.cells = [...element.querySelectorAll('[role="gridcell"]')];
    this.chosen = this.drag = this.showing = null;
    const on = (type, listener, options) => element.addEventListener(type, rescue.vital(listener), options);
    on("pointerdown", (event) => this.press(event));
    on("pointermove", (event) => this.pull(event));
    on("pointerup", (event) => this.release(event));
    on("pointercancel", () => this.putDown());
    // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
    on("touchmove", (event) => this.drag?.piece && event.preventDefault(), { passive: false });
    // A finger that rests on a piece is thinking, not asking for a menu.
    on("contextmenu", (event) => this.drag && event.preventDefault());
    on("click", (event) => this.click(event));
    on("keydown", (event) => this.key(event));
    on("focusin", (event) => this.rest(event.target));
    this.rest(this.cells.filter((cell) => cell.dataset.side).pop() ?? this.cells[56]);
  }

  // The board is one stop for the Tab key.
  rest(on) {
    for (const cell of this.cells) cell.tabIndex = cell === on ? 0 : -1;
  }

  pieceOn(square, picture = this.picture) {
    return picture.querySelector(`[data-on="${square}"]`);
  }

  cellAt(event) {
    const found = document.elementFromPoint(event.clientX, event.clientY);
    return this.cells.includes(found) ? found : null;
  }

  choose(cell) {
    this.chosen?.removeAttribute("aria-selected");
    this.chosen = cell;
    cell?.setAttribute("aria-selected", "true");
  }

  // Whether a tap on a second piece is a move or a change of mind is for the server to say. The free board tries every move.
  use(cell) {
    const from = this.chosen;
    if (this.takes === "square") {
      this.tell("pick", cell.id);
    } else if (from === cell) {
      // A double tap takes a piece up, and does not put it down again.
      if (echo.isRepeat()) return;
      this.choose(null);
      this.tell("dropped");
    } else if (from && cell.dataset.side && !this.triesAll) {
      this.choose(cell);
      this.go("tap", from, cell, this.isEager && cell.dataset.side !== from.dataset.side);
    } else if (from) {
      this.choose(null);
      this.go("move", from, cell, this.isEager);
    } else if (cell.dataset.side) {
      this.choose(cell);
      this.tell("chosen", cell.getAttribute("aria-label"));
    } else {
      this.tell("idle");
    }
  }

  // go tells of a move, and may leave the piece on its new square until the answer comes.
  go(name, from, to, isCarried) {
    if (!this.tell(name, from.id + to.id, isCarried) || !isCarried) return;
    const box = to.getBoundingClientRect();
    this.hold(this.picture.appendChild(this.pieceOn(from.id)), from, box.x, box.y);
  }

  // A click, not a pointer going up, since a screen reader sends only that.
  click(event) {
    if (this.spent) this.spent = false;
    else if (this.cells.includes(event.target)) this.use(event.target);
    else if (!this.takes) this.tell("idle");
  }

  key(event) {
    const at = this.cells.indexOf(event.target);
    if (at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const column = at % 8;
    const step = {
      ArrowUp: -8, ArrowDown: 8, ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column < 7 ? 1 : 0, Home: -column, End: 7 - column,
    }[event.key];
    if (step !== undefined) this.cells[at + step]?.focus();
    else if (event.key === "Enter" || event.key === " ") this.use(event.target);
    else if (event.key === "Escape" && this.chosen) this.use(this.chosen);
    else return;
    this.stopShowing();
    event.preventDefault();
  }

  press(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.putDown();
    // A tap on pieces that are not really there only ends the show, and a double tap not even that.
    this.spent = Boolean(this.showing) && !this.showing.endsOnBoard;
    if (this.spent && echo.isRepeat()) return;
    this.stopShowing();
    const cell = this.cellAt(event);
    if (cell?.dataset.side && !this.spent) this.drag = { cell, x: event.clientX, y: event.clientY };
  }

  pull(event) {
    const drag = this.drag;
    if (!drag || !event.isPrimary) return;
    const box = drag.cell.getBoundingClientRect();
    if (!drag.piece) {
      if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < box.width / 4) return;
      rescue.optional(() => this.element.setPointerCapture(event.pointerId));
      drag.piece = this.picture.appendChild(this.pieceOn(drag.cell.id));
    }
    this.hold(drag.piece, drag.cell, event.clientX - box.width / 2, event.clientY - box.height / 2);
    drag.over?.classList.remove("over");
    drag.over = this.cellAt(event);
    drag.over?.classList.add("over");
  }

  // hold draws a piece away from its cell, with its corner at a place in the window.
  hold(piece, cell, x, y) {
    const box = cell.getBoundingClientRect();
    piece.setAttribute("transform", `translate(${(100 * (x - box.x)) / box.width} ${(100 * (y - box.y)) / box.height})`);
  }

  release(event) {
    const drag = this.drag;
    if (!drag || !event.isPrimary) return;
    const to = this.cellAt(event);
    this.putDown();
    if (!drag.piece) return;
    // The click that follows a drag is not a tap. A finger sends none.
    this.spent = true;
    setTimeout(() => (this.spent = false), 50);
    if (to === drag.cell) {
      this.use(to);
    } else if (to) {
      this.choose(null);
      this.go("move", drag.cell, to, true);
    }
  }

  putDown() {
    this.drag?.piece?.removeAttribute("transform");
    this.drag?.over?.classList.remove("over");
    this.drag = null;
  }

  // show lays each frame over the board in turn. A piece that was dragged has already travelled.
  async show(frames, dragged) {
    this.stopShowing();
    if (frames.length === 0) return;
    const showing = (this.showing = { endsOnBoard: "isBoard" in frames[frames.length - 1].dataset });
    await rescue.optional(() => this.playOut(showing, frames, dragged));
    if (this.showing === showing) this.stopShowing();
  }

  async playOut(showing, frames, dragged) {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [i, frame] of frames.entries()) {
      const picture = frame.content.firstElementChild.cloneNode(true);
      picture.classList.add("frame");
      showing.picture?.remove();
      this.picture.after((showing.picture = picture));
      const arrow = picture.querySelector(".arrow");
      const slides = !still && !(dragged && i === 0);
      if (slides) showing.slide = rescue.optional(() => this.slide(picture, arrow.dataset.from, arrow.dataset.to));
      if (showing.endsOnBoard) for (const part of picture.querySelectorAll(".arrow")) part.remove();
      const last = i === frames.length - 1;
      const pause = showing.endsOnBoard ? (last ? 0 : 300) : last ? 1500 : 700;
      await new Promise((resume) => (showing.timer = setTimeout(resume, pause + (slides ? Board.slideTime : 0))));
    }
  }

  slide(picture, from, to) {
    const piece = this.pieceOn(to, picture);
    if (!piece) return null;
    const turned = picture.querySelector('[href="#edge-black"]') ? -100 : 100;
    const x = turned * (from.charCodeAt(0) - to.charCodeAt(0));
    const y = turned * (to[1] - from[1]);
    return picture.appendChild(piece).animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, { duration: Board.slideTime, easing: "ease-out" });
  }

  // Its timer and its animation would keep the stage in memory.
  stopShowing() {
    clearTimeout(this.showing?.timer);
    this.showing?.slide?.cancel();
    this.showing?.picture?.remove();
    this.showing = null;
  }
};

Board.slideTime = 280;
