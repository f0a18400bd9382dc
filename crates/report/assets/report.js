// Saving charts, copying tables, and unfolding everything for print.

/** The PNG chunk that gives 9,250 pixels a metre, as in the saved charts. A canvas writes none. */
const PHYSICAL_SIZE = new Uint8Array([0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 36, 34, 0, 0, 36, 34, 1, 3, 5, 7, 10]);
/** That chunk must follow the header, which has this many bytes. */
const PNG_HEADER = 33;

/**
 * @param {Blob} blob
 * @param {string} name
 */
function download(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {HTMLElement} button */
async function saveChart(button) {
  const figure = button.closest("figure");
  const svg = figure?.querySelector(`.${button.dataset.picture} svg`);
  if (!figure || !(svg instanceof SVGSVGElement)) return;
  const name = `${figure.dataset.name}.${button.dataset.save}`;
  const source = new XMLSerializer().serializeToString(svg);
  if (button.dataset.save === "svg") {
    download(new Blob([source], { type: "image/svg+xml" }), name);
    return;
  }
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  // A picture is drawn four times too large, and saved at twice its size.
  canvas.width = svg.viewBox.baseVal.width / 2;
  canvas.height = svg.viewBox.baseVal.height / 2;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => blob && download(new Blob([blob.slice(0, PNG_HEADER), PHYSICAL_SIZE, blob.slice(PNG_HEADER)], { type: blob.type }), name));
}

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Some browsers give a page opened from disk no clipboard, but still copy a selection.
    const area = document.createElement("textarea");
    area.value = text;
    area.style.position = "fixed";
    document.body.append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    return copied;
  }
}

for (const button of document.querySelectorAll("button")) {
  const label = button.textContent;
  const text = button.dataset.copy;
  if (button.dataset.save) {
    button.addEventListener("click", () => saveChart(button));
  } else if (text !== undefined) {
    button.addEventListener("click", async () => {
      button.textContent = (await copy(text)) ? "Copied" : "Not allowed here";
      setTimeout(() => (button.textContent = label), 1200);
    });
  }
}

// The file names no folder, because a run may be moved or shared. Its own address is always right.
const folder = decodeURIComponent(new URL(".", location.href).pathname).replace(/^\/(?=\w:)|\/$/g, "");
if (location.protocol === "file:" && !location.host && !/["$%`!\\^]/.test(folder)) {
  document.querySelectorAll(".folder").forEach((place) => (place.textContent = `"${folder}"`));
}

addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("details")].filter((details) => !details.open);
  folded.forEach((details) => (details.open = true));
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});
