// A button with data-copies copies the field of that id. The notice #copied or #not-copied then says how it went,
// and the field gets the event "copied" if it went well.
"use strict";

for (const button of document.querySelectorAll("[data-copies]")) {
  const field = document.getElementById(button.dataset.copies);
  const [copied, notCopied] = ["copied", "not-copied"].map((id) => document.getElementById(id));

  // A page on plain HTTP has no clipboard, and a school may have turned it off. What is selected can also be copied by hand.
  const copySelection = () => {
    const fold = field.closest("details");
    if (fold) fold.open = true;
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  };

  button.hidden = false;
  button.addEventListener("click", async () => {
    const isCopied = await (navigator.clipboard?.writeText(field.value).then(() => true, copySelection) ?? copySelection());
    const outcome = isCopied ? copied : notCopied;
    for (const notice of outcome.parentElement.children) notice.hidden = notice !== outcome;
    outcome.scrollIntoView({ block: "nearest" });
    if (isCopied) field.dispatchEvent(new Event("copied"));
  });
}
