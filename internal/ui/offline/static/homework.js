// The page of handing in: it offers Share where the browser can share a file, and says where a saved one is.
"use strict";

{
  const [save, share, text, saved, notShared] = ["save", "share", "hand-in", "saved", "not-shared"].map((id) => document.getElementById(id));
  const tell = (wanted) => {
    for (const notice of saved.parentElement.children) notice.hidden = notice !== wanted;
    wanted?.scrollIntoView({ block: "nearest" });
  };
  save.addEventListener("click", () => tell(saved));

  // The file is made here, since a browser shares only in the same instant as the tap.
  const parcel = { files: [new File([text.value], save.download, { type: "text/plain" })] };
  share.hidden = !navigator.canShare?.(parcel);
  share.addEventListener("click", () => {
    // Closing the list of apps, or a second tap while it is open, is no fault.
    const isChoice = ({ name }) => ["AbortError", "InvalidStateError"].includes(name);
    tell(null);
    navigator.share(parcel).catch((fault) => isChoice(fault) || tell(notShared));
  });
}
