import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'saxen';
import type { Dong } from '../../domain/money';
import type { Buyer } from './body';

const MAX_UNPACKED_BYTES = 20 * 2 ** 20;

/** What the signed XML, which is the legal invoice, says. */
export interface Stated {
  total?: Dong;
  buyer?: Buyer;
}

function entryOf(zip: Uint8Array, extension: string): Uint8Array | undefined {
  const entries = unzipSync(zip, {
    filter: ({ name, originalSize }) =>
      name.toLowerCase().endsWith(extension) && originalSize <= MAX_UNPACKED_BYTES,
  });
  return Object.values(entries)[0];
}

/** The text of each element, by its parent's name and its own. */
function fieldsOf(xml: string): Map<string, string> {
  const fields = new Map<string, string>();
  const path: string[] = [];
  const add = (text: string): void => {
    const name = path.slice(-2).join('/');
    fields.set(name, (fields.get(name) ?? '') + text);
  };
  new Parser()
    .on('openTag', (name) => void path.push(name))
    .on('closeTag', () => void path.pop())
    .on('text', (text, decode) => add(decode(text)))
    .on('cdata', add)
    .write(xml)
    .end();
  return fields;
}

/** The XML in the provider's zip, which may hold another. */
export function xmlIn(zip: Uint8Array): Uint8Array | undefined {
  try {
    return entryOf(entryOf(zip, '.zip') ?? zip, '.xml');
  } catch {
    return undefined;
  }
}

function fieldsIn(zip: Uint8Array): Map<string, string> {
  try {
    return fieldsOf(strFromU8(xmlIn(zip) ?? new Uint8Array()));
  } catch {
    return new Map();
  }
}

/** Takes the provider's zip. Whatever cannot be read is left out, since the invoice stands all the same. */
export function readInvoiceXml(zip: Uint8Array): Stated {
  const fields = fieldsIn(zip);
  const text = (name: string): string | null => fields.get(name)?.trim() || null;
  const total = Math.round(Number(text('TToan/TgTTTBSo') ?? NaN));
  const name = text('NMua/Ten') ?? text('NMua/HVTNMHang');
  return {
    ...(Number.isSafeInteger(total) && { total }),
    ...(name && {
      buyer: { name, tax_code: text('NMua/MST'), address: text('NMua/DChi'), email: text('NMua/DCTDTu') },
    }),
  };
}
