import { addDays, formatDay, today } from '../../domain/dates';
import { chunked } from '../../server/db/rows';
import { type Cell, type CellType, writeXlsx } from '../../server/sheets/xlsx-writer';
import { allOf, type Client, formOf, idsOf } from '../client';
import { kept } from '../kept';
import { type Sokho, startSokho } from '../servers';
import { productName } from '../trade';

type Column = [heading: string, type: CellType, value: (nth: number) => Cell];

export const barcodeOf = (nth: number): string => String(8_930_000_000_000 + nth);

const COLUMNS: Column[] = [
  ['Loại hàng', 'text', () => 'Hàng hóa'],
  ['Nhóm hàng(3 Cấp)', 'text', (nth) => `Nhóm ${nth % 20}>>Nhóm con ${nth % 100}`],
  ['Mã hàng', 'text', (nth) => `HH${nth}`],
  ['Mã vạch', 'text', barcodeOf],
  ['Tên hàng', 'text', productName],
  ['Thương hiệu', 'text', (nth) => `Hãng ${nth % 50}`],
  ['Giá bán', 'money', (nth) => 10_000 + nth],
  ['Giá vốn', 'number', (nth) => 8_000.5 + nth],
  ['Tồn kho', 'number', () => 1_000],
  ['Tồn nhỏ nhất', 'number', () => 0],
  ['Tồn lớn nhất', 'number', () => 9_999],
  ['ĐVT', 'text', () => 'Chai'],
  ['Đang kinh doanh', 'number', () => 1],
  ['Vị trí', 'text', (nth) => `Dãy ${nth % 9}`],
];

export const tracksLots = (nth: number): boolean => nth % 10 === 9;

const lotColumns = (lot: number): Column[] => [
  [`Lô ${lot}`, 'text', (nth) => (tracksLots(nth) ? `L${lot}-${nth}` : null)],
  [
    `Hạn sử dụng ${lot}`,
    'text',
    (nth) => (tracksLots(nth) ? formatDay(addDays(today(), 20 * lot + (nth % 700))) : null),
  ],
  [`Tồn ${lot}`, 'number', (nth) => (tracksLots(nth) ? 500 : null)],
];

/** A KiotViet export with opening stock. With lots, one product in ten has two. */
export async function catalogueOf(products: number, { hasLots = false, first = 0 } = {}): Promise<File> {
  const all = hasLots ? [...COLUMNS, ...lotColumns(1), ...lotColumns(2)] : COLUMNS;
  const rows = Array.from({ length: products }, (_, nth) => all.map(([, , value]) => value(first + nth)));
  const parts: BlobPart[] = [];
  const columns = all.map(([heading, type]) => ({ heading, type }));
  await writeXlsx({ title: 'Hàng', columns, batches: chunked(rows) }, (bytes) =>
    parts.push(Buffer.from(bytes)),
  );
  return new File(parts, 'products.xlsx');
}

/** Gives the ids, in the order of the file. */
export async function importCatalogue(server: Client, file: File, fields: object = {}): Promise<number[]> {
  await server.post('/products/import', formOf({ file, ...fields }));
  return idsOf(await allOf(server, '/products'));
}

/** A store on SQLite with nothing but its products and their stock. */
export async function openCatalogue(size: number): Promise<{ server: Sokho; products: number[] }> {
  const { storage, products } = await kept(`catalogue-${size}`, 'sqlite', async (empty) => ({
    products: await importCatalogue(await startSokho(empty), await catalogueOf(size)),
  }));
  return { server: await startSokho(storage), products };
}
