// Files on their way to the program, and from it.
"use strict";

const files = {
  // Every page takes less than this. Of a larger file it gets enough to see that it is too large, and the tab's memory is spared.
  mostRead: 33 << 20,

  // A file that has gone since it was chosen arrives empty, and the page refuses it by name.
  read: (uploads = []) => Promise.all(uploads.map(async ({ field, name, file }) => {
    const bytes = await file.slice(0, files.mostRead).arrayBuffer().catch(() => new ArrayBuffer(0));
    return { field, name, data: new Uint8Array(bytes) };
  })),

  save({ name, type, data }) {
    // Safari asks before it downloads, and reads the file only then.
    const lasts = 10 * 60 * 1000;
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([data], { type })), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), lasts);
  },
};
