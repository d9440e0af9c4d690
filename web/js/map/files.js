// A map from a file: a picture, or Universal VTT. The picture is kept here, and never enters Python.
import { fromBase64 } from "../services.js";
import { keepPicture } from "../storage/pictures.js";

const MOST_MEGABYTES = 150;
const MOST_WALL_CHARACTERS = 3_000_000;
const LONGEST_SIDE = 4096;
const KEPT_AS_IT_IS = /^image\/(png|jpeg|webp)$/;
const MOST_KEPT_BYTES = 2_500_000;
const UNIVERSAL_VTT = /\.(dd2vtt|df2vtt|uvtt|json|txt)$/i;

/** @param {HTMLElement} root @param {(message: unknown[]) => unknown} send */
export function listenForFiles(root, send) {
  /** @param {File} file */
  const open = (file) =>
    messageFor(file).then(send, (error) => send(["tell", `${file.name} was not opened. ${error.message}`]));

  root.addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (!input.matches("[data-map-file]") || !input.files?.length) return;
    open(input.files[0]);
    input.value = "";
  });
  /** @param {DragEvent} event */
  function dragged(event) {
    const takesFiles = /** @type {Element} */ (event.target).closest(".map-frame");
    if (!takesFiles || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  }
  root.addEventListener("dragover", dragged);
  root.addEventListener("drop", dragged);
}

/** @param {File} file */
async function messageFor(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is over the limit of ${MOST_MEGABYTES} MB.`);
  if (!UNIVERSAL_VTT.test(file.name)) return ["map_picture", await keep(file)];
  const { image, resolution, line_of_sight, objects_line_of_sight, portals } = await readJson(file);
  const plan = { resolution, line_of_sight, objects_line_of_sight, portals };
  if (!resolution) throw new Error("It is not a Universal VTT map: it has no “resolution”.");
  if (JSON.stringify(plan).length > MOST_WALL_CHARACTERS) throw new Error("It has too many walls.");
  return ["map_universal_vtt", file.name, plan, image ? await keep(decode(image)) : null];
}

/** @param {File} file */
async function readJson(file) {
  try {
    return JSON.parse(await file.text()) ?? {};
  } catch (error) {
    throw new Error(`It is cut short or damaged, so export it again. (${/** @type {Error} */ (error).message})`);
  }
}

/** @param {string} base64 */
function decode(base64) {
  try {
    return new Blob([fromBase64(base64)]);
  } catch {
    throw new Error("Its picture is damaged.");
  }
}

/** @param {Blob} blob */
async function keep(blob) {
  const image = await createImageBitmap(blob).catch(() => {
    throw new Error("Its picture can't be read. Use PNG, JPEG, WebP or a Universal VTT file.");
  });
  const { width, height } = image;
  const small = blob.size <= MOST_KEPT_BYTES && Math.max(width, height) <= LONGEST_SIDE;
  const kept = small && KEPT_AS_IT_IS.test(blob.type) ? blob : await shrink(image);
  image.close();
  return { picture: await keepPicture(kept), aspect: width / height };
}

/** A JPEG that is small enough for a phone's memory, and to travel in a saved fight. @param {ImageBitmap} image */
async function shrink(image, side = LONGEST_SIDE) {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.82 });
  return blob.size <= MOST_KEPT_BYTES ? blob : shrink(image, 0.8 * Math.max(canvas.width, canvas.height));
}
