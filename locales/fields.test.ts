import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOGUES } from '.';
import { entriesOf } from '../scripts/lib/spelling.mjs';

const { vi, en } = CATALOGUES;

test('no screen text repeats the field of its name', () => {
  // Vietnamese alone would not tell "Orders" from "Order", or "Refuse" from "Refused".
  const english = new Map(entriesOf(en.screens));
  const repeats = entriesOf(vi.screens).filter(([key, text]) => {
    const name = key.split('.').at(-1);
    return !key.startsWith('ra.') && text === vi.fields[name] && english.get(key) === en.fields[name];
  });
  expect(repeats).toEqual([]);
});

test('the code names every field', () => {
  const code = ['domain', 'server', 'src']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testing|migrations/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const findAll = (pattern) => Array.from(code.matchAll(pattern), (match) => match[1]);
  // A name is quoted, is an object's key, starts a permission, or is made by a template such as `paper_${format}`.
  const names = new Set([
    ...findAll(/['".](\w+)(?=(-update)?['"])/g),
    ...findAll(/[{,/]\s*(\w+)(?=\s*[:,}])/g),
  ]);
  const isMade = (name) =>
    Array.from(name.matchAll(/_/g)).some(({ index }) => {
      const [start, end] = [name.slice(0, index), name.slice(index + 1)];
      return (
        (names.has(end) && code.includes(`${start}_\${`)) || (names.has(start) && code.includes(`}_${end}\``))
      );
    });
  expect(Object.keys(vi.fields).filter((name) => !names.has(name) && !isMade(name))).toEqual([]);
});
