// Gives the board the room that the step's words and buttons leave, so that all are in view.
// A style sheet cannot: the words' height is not known, and Safari 15's vh counts its toolbars.
"use strict";

window.Fitting = class {
  // earlier is the last fitting of the same step, if any. Nothing grows back, so that the board keeps still under a finger.
  constructor(stage, earlier) {
    this.stage = stage;
    this.width = earlier?.width ?? Infinity;
    this.isTight = Boolean(earlier?.isTight);
    this.room = document.documentElement.clientHeight;
    this.rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  }

  // If nothing is enough, the page scrolls.
  fit() {
    const { stage } = this;
    document.documentElement.style.setProperty("--view", `${this.room}px`);
    for (const name of ["--board", "--remarks"]) stage.style.removeProperty(name);
    stage.classList.toggle("tight", this.isTight);
    const board = stage.querySelector(".board");
    if (!board) return;

    // A teacher's notes are scrolled to, and do not take the board's room.
    const notes = stage.querySelector("#notes[open]");
    if (notes) notes.open = false;
    this.full = Math.min(this.width, board.offsetWidth);
    // A projected board has to be seen from the back of the room.
    this.narrowest = stage.closest(".projected") ? Fitting.leastProjected * board.offsetWidth : 0;
    this.giveWay(board.dataset.takes ? Fitting.tapped : Fitting.lookedAt);
    if (notes) notes.open = true;
  }

  // The board gives way first, then the size of the words, and last the remarks, by scrolling.
  // A solution scrolls from the first, since it is watched on the board.
  giveWay({ comfortable, least }) {
    this.setWidth(this.full);
    if (this.stage.querySelector("[data-scrolls]")) this.scrollRemarks();
    if (this.shrinkBoard(comfortable)) return;
    this.isTight = true;
    this.stage.classList.add("tight");
    if (!this.shrinkBoard(least)) this.scrollRemarks();
  }

  overflow() {
    return Math.max(0, Math.round(this.stage.getBoundingClientRect().bottom + scrollY - this.room));
  }

  setWidth(width) {
    this.width = width;
    this.stage.style.setProperty("--board", `${width}px`);
  }

  fitsAt(width) {
    this.setWidth(width);
    return this.overflow() === 0;
  }

  // shrinkBoard finds the widest board that fits, down to a floor in rem, and reports whether there is one.
  shrinkBoard(floor) {
    let [fits, tooWide] = [Math.min(this.full, Math.max(this.narrowest, floor * this.rem)), this.full];
    if (this.fitsAt(tooWide)) return true;
    if (!this.fitsAt(fits)) return false;
    while (tooWide - fits > 2) {
      const width = Math.floor((fits + tooWide) / 2);
      if (this.fitsAt(width)) fits = width;
      else tooWide = width;
    }
    return this.fitsAt(fits);
  }

  scrollRemarks() {
    const words = this.stage.querySelector("#remarks > .prose");
    const overflow = this.overflow();
    if (!words || overflow === 0) return;
    this.stage.style.setProperty("--remarks", `${Math.max(words.offsetHeight - overflow - 1, Fitting.leastRemarks * this.rem)}px`);
    words.tabIndex = 0;
  }
};

// Sizes in rem. A board that is tapped needs more room than one that is only looked at.
Fitting.tapped = { comfortable: 17, least: 15 };
Fitting.lookedAt = { comfortable: 13, least: 9.5 };
Fitting.leastRemarks = 4.25;
// The share of its usual width that a projected board keeps.
Fitting.leastProjected = 0.8;
