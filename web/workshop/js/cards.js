// Paints the first pages of a PDF, since phones don't show one inline.
const MOST_PAGES = 2;
const WIDTH = 900;

const beside = (name) => new URL(name, import.meta.url).href;

// It loads while Python does.
const reader = import(beside("pdf.min.js")).then((pdfjs) => {
  pdfjs.GlobalWorkerOptions.workerSrc = beside("pdf.worker.min.js");
  const worker = new pdfjs.PDFWorker();
  return (data) => pdfjs.getDocument({ data, worker });
});

/** @param {Uint8Array} data @returns {Promise<HTMLCanvasElement[]>} */
export async function pictures(data) {
  const task = (await reader)(data);
  try {
    const pdf = await task.promise;
    const numbers = Array.from({ length: Math.min(pdf.numPages, MOST_PAGES) }, (_, at) => at + 1);
    return await Promise.all(numbers.map((number) => pdf.getPage(number).then(picture)));
  } finally {
    await task.destroy();
  }
}

async function picture(page) {
  const viewport = page.getViewport({ scale: WIDTH / page.getViewport({ scale: 1 }).width });
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH, height: Math.floor(viewport.height) });
  const painting = page.render({ canvas, viewport }).promise;
  const [{ items }] = await Promise.all([page.getTextContent(), painting]);
  const words = items.map((item) => item.str.trim()).filter(Boolean);
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", words.join(" "));
  return canvas;
}
