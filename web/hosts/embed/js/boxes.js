// A page of texts to copy. See boxes.py.

addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element && target.matches("button[data-copy]"))) return;
  const field = target.closest("section").querySelector("textarea");
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    target.nextElementSibling.textContent = "Copied.";
  } catch {
    target.nextElementSibling.textContent = "It is selected: copy it by hand.";
  }
});

// The folder that a field names, with no mark that wikitext or a script would act on.
function folderIn(field) {
  const typed = field.value.trim();
  const { protocol, origin, pathname } = Object.assign(document.createElement("a"), {
    href: typed.includes("://") ? typed : `https://${typed}`,
  });
  const valid = /^https?:$/.test(protocol) && /^[^\s%]+$/.test(origin);
  field.parentElement.nextElementSibling.textContent =
    valid || !typed ? "" : "Give a web address, as in https://example.org/guns/.";
  if (!valid) return "";
  return origin + pathname.replace(/\/[^/]*\.(html|js)$|\/*$/, "/").replace(/['[\]|]/g, escape);
}

// The texts were written for one address. They follow the ones in these fields.
const [site, scripts] = document.querySelectorAll("input");
if (site) {
  const follow = () => {
    const home = folderIn(site) || site.defaultValue;
    const script = `${folderIn(scripts) || home}embed.js`;
    for (const field of document.querySelectorAll("textarea")) {
      const parts = field.defaultValue.split(`${site.defaultValue}embed.js`);
      field.value = parts.map((part) => part.split(site.defaultValue).join(home)).join(script);
    }
  };
  if (location.protocol !== "file:") site.value = new URL(".", location.href).href;
  addEventListener("input", follow);
  follow();
}
