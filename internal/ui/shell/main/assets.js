// The pages' style sheets, pictures and scripts, which the program hands over once.
"use strict";

const assets = (() => {
  const urls = new Map();
  let scripts = {};

  const nameOf = (reference) => /^\/static\/([^?]+)/.exec(reference)?.[1];
  const urlOf = (parts, type) => URL.createObjectURL(new Blob(parts, { type }));

  const loaded = (element) => new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => reject(new Error(`${element.localName} did not load`));
  });

  // Each script becomes a function, to be called for each page that uses it with what lives as long as that page.
  async function defineScripts(files) {
    const definitions = files.flatMap(({ name, data }) => [`${JSON.stringify(name)}({ ${lifetime.names} }) { return (() => {\n`, data, "\n})(); },\n"]);
    const element = document.createElement("script");
    element.src = urlOf(["document.currentScript.defined = {\n", ...definitions, "};"], "text/javascript; charset=utf-8");
    await loaded(document.head.appendChild(element));
    scripts = element.defined;
    element.remove();
  }

  return {
    loaded,
    async take(files) {
      if (urls.size > 0) return;
      const isScript = ({ name }) => name.endsWith(".js");
      // The shell supplies its own host.
      await defineScripts(files.filter((file) => isScript(file) && file.name !== "host.js"));
      for (const file of files) if (!isScript(file)) urls.set(file.name, urlOf([file.data], file.type));
    },
    url: (reference) => urls.get(nameOf(reference)),
    script: (reference) => scripts[nameOf(reference)],
  };
})();
