// The screen that is there before the first page, and that comes back to say why there can be no page.
"use strict";

const loading = (() => {
  const { body, title } = document;
  const { lang } = document.documentElement;
  const head = [...document.head.querySelectorAll("[data-loading]")];
  const part = (selector) => body.querySelector(selector);

  part("#again")?.addEventListener("click", () => location.reload());

  return {
    screen: { body, title, lang, head },
    showProgress(share) {
      part("progress").value = share;
    },
    // notice is "unsupported" or "failed".
    tell(notice) {
      part("#loading").hidden = true;
      part(`#${notice}`).hidden = false;
    },
  };
})();
