// Keeps a form's changes from being lost by leaving its page. A form with the field "then" is
// saved on the way to any link. Otherwise the browser asks first.
"use strict";

{
  const form = document.querySelector("[data-asks-before-leaving]");
  const then = document.getElementById("then");
  const contents = () => String(new URLSearchParams(new FormData(form)));

  if (form) {
    let saved = contents();
    const isChanged = () => contents() !== saved;
    form.addEventListener("submit", () => (saved = contents()));
    addEventListener("beforeunload", (event) => isChanged() && event.preventDefault());

    document.addEventListener("click", (event) => {
      const link = event.target.closest('a[href^="/"]:not([target])');
      if (!then || !link || !isChanged()) return;
      event.preventDefault();
      then.value = link.getAttribute("href");
      saved = contents();
      form.submit();
    });
  }
}
