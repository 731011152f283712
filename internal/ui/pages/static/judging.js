// Asks for the page again until its game has been judged. The asking is also what keeps the game's place in the queue.
"use strict";

(() => {
  const every = 1000;

  async function ask() {
    const reply = await host.fetch(host.address()).catch(() => null);
    if (reply) {
      const news = reply.content.getElementById("judging");
      if (!news) return host.reload();
      document.getElementById("judging").textContent = news.textContent;
    }
    setTimeout(ask, every);
  }

  setTimeout(ask, every / 2);
})();
