import { unzipSync } from 'fflate';

const ONE_PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** A PNG of one pixel. With `side`, its header claims that width and height. */
export function pngBytes(side = 1): Buffer {
  const bytes = Buffer.from(ONE_PIXEL, 'base64');
  for (const offset of [16, 20]) bytes.writeUInt32BE(side, offset);
  return bytes;
}

export function pngFile(bytes: Buffer | string = pngBytes(), name = 'image.png'): File {
  return new File([bytes], name, { type: 'image/png' });
}

/** The XML of a workbook's first sheet. */
export function sheetXml(workbook: Buffer): string {
  const sheets = unzipSync(workbook, { filter: ({ name }) => name.startsWith('xl/worksheets/') });
  return Buffer.concat(Object.values(sheets)).toString();
}

/** Its header is sound, but its pixels cannot be unpacked. */
export function damagedPng(): Buffer {
  return pngBytes().fill(7, 41, 54);
}
