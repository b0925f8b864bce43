import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sheetsOf } from '../testing/sheets';
import { writeWorkbook } from './xlsx-writer';

async function written(sheets: [title: string, ...batches: number[][]][], maxRows?: number) {
  const parts = [];
  const columns = [{ heading: 'N', type: 'number' as const }];
  await writeWorkbook(
    sheets.map(([title, ...batches]) => ({
      title,
      columns,
      batches: batches.map((batch) => batch.map((n) => [n])),
    })),
    (bytes) => parts.push(bytes),
    maxRows,
  );
  return Object.entries(await sheetsOf(Buffer.concat(parts))).map(([name, rows]) => [
    name,
    rows.map(({ N }) => N),
  ]);
}

test('rows beyond the limit go on in further sheets, and a sheet that is just full gets none', async () => {
  expect(await written([['Long', [1], [2, 3, 4, 5], [6], [7]], ['Full', [8, 9], []], ['Empty']], 2)).toEqual([
    ['Long', [1, 2]],
    ['Long (2)', [3, 4]],
    ['Long (3)', [5, 6]],
    ['Long (4)', [7]],
    ['Full', [8, 9]],
    ['Empty', []],
  ]);
});

test('sheets get names that Excel accepts', async () => {
  const long = 'x'.repeat(40);
  const names = (await written([['In/out & more'], [long], [long.toUpperCase()]])).map(([name]) => name);
  expect(names).toEqual(['In out & more', 'x'.repeat(31), `${'X'.repeat(27)} (2)`]);
});

test('a column is as wide as its heading and its first texts, up to a limit', async () => {
  const [heading, name] = ['Thanh toán gần nhất', 'Nước tăng lực Trâu Vàng vị dâu 330ml'];
  const columns = [
    { heading, type: 'day' as const },
    { heading: 'A', type: 'text' as const },
    { heading: 'B', type: 'text' as const },
  ];
  const parts = [];
  await writeWorkbook([{ title: 'T', columns, batches: [[], [[null, name, 'x'.repeat(900)]]] }], (bytes) =>
    parts.push(bytes),
  );
  const xml = strFromU8(unzipSync(Buffer.concat(parts))['xl/worksheets/sheet1.xml']);
  const [day, text, long] = [...xml.matchAll(/ width="(\d+)"/g)].map(([, width]) => Number(width));
  expect(day).toBeGreaterThan(heading.length);
  expect(text).toBeGreaterThan(name.length);
  expect(long).toBe(60);
});
