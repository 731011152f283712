// Asks for the page again until its game has been judged. The asking is also what keeps the game's place in the queue.
"use strict";

(() => {
  const every = 1000;

  async function ask() {
    const html = await fetch(location.href).then((response) => response.text(), () => null);
    if (html !== null) {
      const parsed = document.createElement("template");
      parsed.innerHTML = html;
      const news = parsed.content.getElementById("judging");
      if (!news) return location.reload();
      document.getElementById("judging").textContent = news.textContent;
    }
    setTimeout(ask, every);
  }

  setTimeout(ask, every / 2);
})();
