// The page of handing in: it offers Share where the browser can share a file, and tells the program when the work has left.
"use strict";

{
  const [save, share, text, notShared] = ["save", "share", "hand-in", "not-shared"].map((id) => document.getElementById(id));
  const tell = (wanted) => {
    for (const notice of notShared.parentElement.children) notice.hidden = notice !== wanted;
    wanted?.scrollIntoView({ block: "nearest" });
  };
  const noteHandedIn = () => host.fetch(text.dataset.handedIn, { form: new URLSearchParams({ child: text.dataset.child }) });
  // The first is from the button, and the second from copying by hand.
  for (const event of ["copied", "copy"]) text.addEventListener(event, noteHandedIn);

  // The file is made here, since a browser shares only in the same instant as the tap.
  const parcel = { files: [new File([text.value], save.download, { type: "text/plain" })] };
  share.hidden = !navigator.canShare?.(parcel);
  share.addEventListener("click", () => {
    // Closing the list of apps, or a second tap while it is open, is no fault.
    const isChoice = ({ name }) => ["AbortError", "InvalidStateError"].includes(name);
    tell(null);
    navigator.share(parcel).then(noteHandedIn, (fault) => isChoice(fault) || tell(notShared));
  });
}
