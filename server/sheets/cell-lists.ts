// A list in one cell, as KiotViet writes a combo: `HH01:2|HH02:1`. A backslash keeps the next character.

function partText(part: string | number | null): string {
  if (typeof part !== 'number') return (part ?? '').replace(/[\\:|]/g, '\\$&');
  // A fourth decimal keeps 1.125 from looking like 1,125.
  return String(part).replace(/\.\d{3}$/, '$&0');
}

export function joinList(items: readonly (readonly (string | number | null)[])[]): string {
  return items
    .map((parts) =>
      parts
        .slice(0, parts.findLastIndex((part) => part !== null) + 1)
        .map(partText)
        .join(':'),
    )
    .join('|');
}

export function splitList(text: string): string[][] {
  const items: string[][] = [[]];
  for (const [, part = '', end] of text.matchAll(/((?:\\[\\:|]|[^:|])*)([:|]|$)/g)) {
    items.at(-1)?.push(part.replace(/\\([\\:|])/g, '$1').trim());
    if (!end) break;
    if (end === '|') items.push([]);
  }
  return items.filter((parts) => parts.some(Boolean));
}
