// Shows what a marked term means when it is tapped, until anything else is.
"use strict";

(() => {
  const meaningOf = (term) => document.getElementById(term.getAttribute("aria-controls"));
  const openTerm = () => document.querySelector('.marked-term[aria-expanded="true"]');

  function show(term, isShown) {
    const meaning = meaningOf(term);
    term.setAttribute("aria-expanded", isShown);
    meaning.hidden = !isShown;
    if (!isShown) return;
    place(term);
    document.getElementById("announcer").textContent = meaning.textContent.replace(/\s+/g, " ");
  }

  // A meaning goes under its term, or as near to there as the window allows.
  function place(term) {
    const meaning = meaningOf(term);
    const lowest = document.documentElement.clientHeight - meaning.offsetHeight;
    const rightmost = document.documentElement.clientWidth - meaning.offsetWidth;
    const { bottom, left } = term.getBoundingClientRect();
    const margin = 8;
    meaning.style.top = `${Math.max(0, Math.min(bottom + margin, lowest - margin))}px`;
    meaning.style.left = `${Math.max(0, Math.min(left, rightmost - margin))}px`;
  }

  function press(target) {
    const was = openTerm();
    const term = target.closest(".marked-term");
    if (was) show(was, false);
    if (term && term !== was) show(term, true);
    if (was && target.closest(".meaning")) was.focus();
  }

  addEventListener("resize", () => openTerm() && place(openTerm()));
  addEventListener("click", (event) => press(event.target));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") press(document.body);
    if (!event.target.matches(".marked-term") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    press(event.target);
  });
})();
