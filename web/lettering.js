// Draws the scripts that the game's font lacks, with the browser's own text.

const canvas = document.createElement("canvas");
const context = canvas.getContext("2d", { willReadFrequently: true });

const font = (isBold, pixels) => `${isBold ? 700 : 400} ${pixels}px system-ui, sans-serif`;

export function measureText(text, isBold, pixels) {
  context.font = font(isBold, pixels);
  return context.measureText(text).width;
}

/** Gives the RGBA bytes of a picture with the text in its middle. */
export function drawText(text, isBold, pixels, width, height, baseline, fillStyle) {
  Object.assign(canvas, { width, height });
  Object.assign(context, { font: font(isBold, pixels), fillStyle, textAlign: "center" });
  context.fillText(text, width / 2, baseline);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
