// Files in, by the picker or a drop, and files out.
import { element } from "./paint.js";

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(names: string[], contents: Uint8Array[]) => void} take */
export function onFiles(take) {
  const picker = /** @type {HTMLInputElement} */ (element("files"));

  /** @param {File} file */
  async function read(file) {
    // One byte over the limit is enough for Python to refuse a file. A folder reads as empty.
    const start = file.slice(0, Number(picker.dataset.most) + 1);
    return new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
  }

  /** @param {File[]} files */
  async function open(files) {
    const names = files.map((file) => file.name);
    if (files.length) take(names, await Promise.all(files.map(read)));
  }

  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") open([...event.dataTransfer.files]);
  }

  picker.addEventListener("change", async () => {
    await open([...(picker.files ?? [])]);
    picker.value = "";
  });
  addEventListener("dragover", drag);
  addEventListener("dragleave", drag);
  addEventListener("drop", drag);
}
