import { setFont } from "./figure";
import { css, type Palette } from "./palette";

const MARGIN = 16;

/** The board as it is on the screen, with its captions, as a PNG. */
export function pictureOf(board: HTMLElement, palette: Palette): Promise<Blob> {
  const ratio = Math.min(2, devicePixelRatio);
  const { left, top, width, height } = board.getBoundingClientRect();
  const sheet = new OffscreenCanvas(ratio * (width + 2 * MARGIN), ratio * (height + 2 * MARGIN));
  const ctx = sheet.getContext("2d");
  if (!ctx) throw new Error("the browser has no canvas to draw on");
  ctx.fillStyle = css(palette.surface);
  ctx.fillRect(0, 0, sheet.width, sheet.height);
  ctx.scale(ratio, ratio);
  ctx.translate(MARGIN - left, MARGIN - top);
  ctx.fillStyle = css(palette.ink);
  setFont(ctx, 14, 600);
  for (const part of board.querySelectorAll("canvas, figcaption")) {
    const box = part.getBoundingClientRect();
    if (part instanceof HTMLCanvasElement) ctx.drawImage(part, box.x, box.y, box.width, box.height);
    else ctx.fillText(part.textContent ?? "", box.x + box.width / 2, box.y + box.height / 2);
  }
  return sheet.convertToBlob();
}
