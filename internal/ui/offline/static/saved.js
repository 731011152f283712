// A link with data-saves gives a file. The notice #saved then says where it is, in place of any other beside it.
"use strict";

document.querySelector("[data-saves]").addEventListener("click", () => {
  const saved = document.getElementById("saved");
  for (const notice of saved.parentElement.children) notice.hidden = notice !== saved;
  saved.scrollIntoView({ block: "nearest" });
});
