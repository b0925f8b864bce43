import { posix } from 'node:path';
import { MAX_COLUMNS, type SheetRow, type Table, UnreadableFile } from './table';
import { cellOf, type Lookups, readFormats, readSharedStrings, textCollector } from './xlsx-cells';
import { readXml } from './xml';
import { openZip, type ZipPart } from './zip';

interface Relation {
  id: string | undefined;
  type: string;
  path: string;
}

async function relationsOf(parts: Map<string, ZipPart>, owner: string): Promise<Relation[]> {
  const { dir, base } = posix.parse(owner);
  const relations: Relation[] = [];
  await readXml(parts.get(posix.join(dir, '_rels', `${base}.rels`)), {
    open(tag, attribute) {
      if (tag !== 'Relationship') return;
      const path = posix
        .resolve('/', dir, attribute('Target') ?? '')
        .slice(1)
        .toLowerCase();
      relations.push({ id: attribute('Id'), type: posix.basename(attribute('Type') ?? ''), path });
    },
  });
  return relations;
}

function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + address.charCodeAt(at) - 64;
  return column - 1;
}

/** Only the first cell of a merged range holds its value. */
function spreadMerges(rows: readonly SheetRow[], ranges: readonly string[]): void {
  const positions = new Map(rows.map(({ number }, at) => [number, at]));
  for (const range of ranges) {
    const [, top, bottom] = /^[A-Z]+(\d+):[A-Z]+(\d+)$/.exec(range) ?? [];
    const [start = rows.length, column] = [positions.get(Number(top)), columnOf(range)];
    const cell = rows[start]?.cells[column];
    for (let at = start + 1; cell !== undefined; at++) {
      const row = rows[at];
      // Ranges overlap only in a damaged file.
      if (!row || row.number > Number(bottom) || row.merged?.[column] !== undefined) break;
      (row.merged ??= [])[column] = cell;
    }
  }
}

async function readRows(part: ZipPart, lookups: Lookups, limit: number): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  const merges: string[] = [];
  const collector = textCollector();
  let row: SheetRow = { number: 0, cells: [] };
  let [column, style, hasFormula] = [-1, 0, false];
  let type: string | undefined;
  await readXml(part, {
    open(tag, attribute) {
      collector.open(tag);
      if (tag === 'c') {
        const address = attribute('r');
        column = address ? columnOf(address) : column + 1;
        type = attribute('t');
        style = Number(attribute('s') ?? 0);
        hasFormula = false;
      } else if (tag === 'f') {
        hasFormula = true;
      } else if (tag === 'mergeCell') {
        merges.push(attribute('ref') ?? '');
      } else if (tag === 'row') {
        row = { number: Number(attribute('r') ?? row.number + 1), cells: [] };
        if (!Number.isInteger(row.number) || row.number < 1) throw new UnreadableFile('file_is_damaged');
        column = -1;
      }
    },
    text: collector.text,
    close(tag) {
      collector.close(tag);
      if (tag === 'row' && row.cells.length > 0) rows.push(row);
      if (tag !== 'c') return;
      const cell = cellOf({ type, style, hasFormula, value: collector.take() }, lookups);
      if (cell !== undefined && column < MAX_COLUMNS) row.cells[column] = cell;
    },
    isDone: () => rows.length >= limit,
  });
  spreadMerges(rows, merges);
  return rows.slice(0, limit);
}

/** Whatever goes wrong inside a zip is the file's fault. */
function asDamage(cause: unknown): never {
  throw cause instanceof UnreadableFile ? cause : new UnreadableFile('file_is_damaged', { cause });
}

async function readWorkbook(bytes: Buffer): Promise<Table[]> {
  const parts = openZip(bytes);
  const workbook = (await relationsOf(parts, '')).find(({ type }) => type === 'officeDocument')?.path;
  if (!workbook?.endsWith('.xml')) return [];
  const relations = await relationsOf(parts, workbook);
  const partOf = (isWanted: (relation: Relation) => boolean) =>
    parts.get(relations.find(isWanted)?.path ?? '');
  const lookups = {
    strings: await readSharedStrings(partOf(({ type }) => type === 'sharedStrings')),
    formats: await readFormats(partOf(({ type }) => type === 'styles')),
  };

  const tables: Table[] = [];
  await readXml(parts.get(workbook), {
    open(tag, attribute) {
      if (tag !== 'sheet') return;
      const part = partOf(({ id }) => id === attribute(':id'));
      if (!part) throw new UnreadableFile('file_is_damaged');
      tables.push({
        name: attribute('name') ?? '',
        isHidden: (attribute('state') ?? 'visible') !== 'visible',
        isDelimited: false,
        rows: (limit) => readRows(part, lookups, limit).catch(asDamage),
      });
    },
  });
  return tables;
}

/** A workbook's sheets, each read only when asked for. Another kind of zip has none. */
export function openXlsx(bytes: Buffer): Promise<Table[]> {
  return readWorkbook(bytes).catch(asDamage);
}
