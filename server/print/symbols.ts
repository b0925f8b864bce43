import { toSVG } from 'bwip-js/node';
import { hasCheckDigit } from '../../domain/barcodes';

export function qrSvg(text: string): string {
  return toSVG({ bcid: 'qrcode', text });
}

function isEan13(text: string): boolean {
  return /^\d{13}$/.test(text) && hasCheckDigit(text);
}

interface Barcode {
  svg: string;
  /** Its width in narrowest bars. */
  modules: number;
}

/** Bars that stretch to any box. Null for text that no barcode can hold. */
export function barcodeOf(text: string): Barcode | null {
  if (!/^[ -~]+$/.test(text)) return null;
  const svg = toSVG({ bcid: isEan13(text) ? 'ean13' : 'code128', text, scale: 1, height: 10 });
  return {
    svg: svg.replace('<svg ', '<svg preserveAspectRatio="none" '),
    modules: Number(/viewBox="0 0 (\d+)/.exec(svg)?.[1]),
  };
}
