import { Parser } from 'saxen';
import type { ZipPart } from './zip';

/** Names come without their prefix, which differs from one program to the next. */
export interface XmlListener {
  open(tag: string, attribute: (name: string) => string | undefined): void;
  text?(text: string): void;
  close?(tag: string): void;
  isDone?(): boolean;
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

const CODE_POINT = /&#(x[\da-f]+|\d+);/gi;

// The parser's own decoding cuts a character reference to 16 bits.
function withWideCharacters(text: string): string {
  return text.replace(CODE_POINT, (reference, digits: string) => {
    const code = Number(`0${digits}`);
    return code > 0xffff ? String.fromCodePoint(code) : reference;
  });
}

/** Parses a part while it is being unpacked, so that neither is held whole. */
export async function readXml(part: ZipPart | undefined, listener: XmlListener): Promise<void> {
  if (!part) return;
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) =>
    listener.open(localName(tag), (name) => {
      const all = attributes();
      const prefixed = name.startsWith(':') ? Object.keys(all).find((key) => key.endsWith(name)) : name;
      const value = prefixed && all[prefixed];
      return value && decode(value);
    }),
  );
  parser.on('text', (text, decode) => listener.text?.(decode(withWideCharacters(text))));
  parser.on('cdata', (text) => listener.text?.(text));
  parser.on('closeTag', (tag) => listener.close?.(localName(tag)));

  const decoder = new TextDecoder();
  for await (const chunk of part.chunks()) {
    parser.write(decoder.decode(chunk, { stream: true }));
    if (listener.isDone?.()) return;
  }
  parser.end();
}
