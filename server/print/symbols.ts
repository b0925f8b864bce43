import bwip from 'bwip-js/node';
import { hasCheckDigit } from '../../domain/barcodes';

/** A QR code or a barcode, measured in modules. A barcode is one module high, and stretches to any box. */
export interface Code {
  width: number;
  height: number;
  /** Each dark stretch of a row. */
  runs: [x: number, y: number, length: number][];
}

/** Finding the mask that reads best takes two thirds of the time, and any mask is valid. */
export function qrCodeOf(text: string, mask?: number): Code {
  const [{ pixs, pixx, pixy }] = bwip.raw('qrcode', text, mask ? `mask=${mask}` : '') as unknown as [
    { pixs: number[]; pixx: number; pixy: number },
  ];
  const runs: Code['runs'] = [];
  for (const [place, isDark] of pixs.entries()) {
    if (!isDark) continue;
    const [x, last] = [place % pixx, runs.at(-1)];
    if (last && x > 0 && pixs[place - 1]) last[2] += 1;
    else runs.push([x, Math.floor(place / pixx), 1]);
  }
  return { width: pixx, height: pixy, runs };
}

function isEan13(text: string): boolean {
  return /^\d{13}$/.test(text) && hasCheckDigit(text);
}

/** Null for text that no barcode can hold. */
export function barcodeOf(text: string): Code | null {
  if (!/^[ -~]+$/.test(text)) return null;
  const [{ sbs }] = bwip.raw(isEan13(text) ? 'ean13' : 'code128', text, {}) as unknown as [{ sbs: number[] }];
  const runs: Code['runs'] = [];
  let width = 0;
  // Bars and spaces take turns.
  for (const [place, length] of sbs.entries()) {
    if (place % 2 === 0) runs.push([width, 0, length]);
    width += length;
  }
  return { width, height: 1, runs };
}

export function svgOf({ width, height, runs }: Code): string {
  const path = runs.map(([x, y, length]) => `M${x} ${y}h${length}v1h-${length}z`).join('');
  const stretch = height === 1 ? ' preserveAspectRatio="none"' : '';
  return `<svg viewBox="0 0 ${width} ${height}"${stretch} xmlns="http://www.w3.org/2000/svg"><path d="${path}"/></svg>`;
}

export function qrSvg(text: string): string {
  return svgOf(qrCodeOf(text));
}
