export type ImageFormat = 'svg' | 'png';

/** A scale of 3 gives about 300 dpi in print. */
const PRINT_SCALE = 3;
/** Browsers reject canvases whose width or height is much above this number of pixels. */
const MAX_CANVAS_SIDE_LENGTH = 8192;

export async function encodeImage(svgElement: SVGSVGElement, format: ImageFormat): Promise<Blob> {
  const svgSource = new XMLSerializer().serializeToString(svgElement);
  if (format === 'svg') return new Blob([svgSource], { type: 'image/svg+xml' });
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgSource)}`;
  await image.decode();
  const scale = Math.min(PRINT_SCALE, MAX_CANVAS_SIDE_LENGTH / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
