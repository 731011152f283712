// Sends a form to the program, as a browser would send it to a server.
"use strict";

function followForms(life) {
  // Safari names the button that sent a form only from 15.4. Enter in a field also clicks one.
  let pressed = null;
  life.addEventListener("click", (event) => {
    pressed = event.target.closest("button, input");
    life.setTimeout(() => (pressed = null));
  }, { capture: true });

  life.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const form = event.target;
    journeys.follow(requestOf(form, pressed?.form === form && pressed.type === "submit" ? pressed : null));
  });
}

function requestOf(form, button) {
  const setting = (name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  const action = addresses.resolve(setting("action"), journeys.address());
  const fields = new URLSearchParams();
  const uploads = [];
  for (const [field, value] of new FormData(form)) {
    if (typeof value === "string") fields.append(field, value);
    else if (value.name) uploads.push({ field, name: value.name, file: value });
  }
  if (button?.name) fields.append(button.name, button.value);
  if (setting("method").toLowerCase() !== "post") return { address: `${addresses.pathOf(action)}?${fields}` };
  storage.askToKeep();
  return { address: action, form: fields.toString(), uploads };
}
