// The single file's way of getting the parcels: they follow this script, in base64.

function decoded(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function takeParcel([key, parcel]) {
  const holder = part(`parcel-${key}`);
  const bytes = decoded(holder.textContent);
  holder.remove();
  if (bytes.length !== parcel.packed.size) throw new Error(`${parcel.name} is not what was built`);
  return [key, bytes];
}

async function obtainAll(onProgress) {
  try {
    const all = Object.fromEntries(Object.entries(build.parcels).map(takeParcel));
    onProgress(1);
    return all;
  } catch (fault) {
    explain("damaged");
    throw fault;
  }
}

// A file that was cut short has no shell to say so.
addEventListener("DOMContentLoaded", () => {
  if (part("end")) return;
  explain("damaged");
  part("loading").hidden = true;
  part("failed").hidden = false;
});
