import { csvOf, formOf } from '../client';
import type { Engine } from '../storage';
import { productName } from '../trade';
import { catalogueOf } from './catalogue';
import { neighbourOf } from './neighbour';
import { openWide } from './store';

const ROWS = 50_000;
/** The store's last products, which its till sells. A sale of one that the file changes would wait for the import. */
const ON_SALE = 1_000;

function csvWith(headings: string, row: (nth: number) => (string | number)[]): File {
  return csvOf([[headings], ...Array.from({ length: ROWS }, (_, nth) => row(nth))]);
}

function importing(name: string, path: string, fileFor: (stored: number) => Promise<File> | File) {
  return async (engine: Engine): Promise<void> => {
    const store = await openWide(engine);
    const { server } = store;
    const file = await fileFor(store.products.length);
    const during = await neighbourOf(store, {
      calls: ['sale', 'sign-in', 'read', 'till'],
      against: 'an idle sale',
      most: engine === 'sqlite' ? 100 : undefined,
    });
    const send = (dry_run: number): Promise<{ import_id: number }> =>
      server.post(`${path}/import`, formOf({ file, dry_run }));
    await during(`${name}: the preview`, () => send(1));
    const { import_id } = await during('The import', () => send(0));
    await during('Undoing it', () => server.post(`${path}/import/undo/${import_id}`));
  };
}

export const LARGE_IMPORTS = {
  'import-products': importing('50,000 products with stock', '/products', (first) =>
    catalogueOf(ROWS, { hasLots: true, first }),
  ),
  'import-prices': importing('Prices, 19,000 of stored products', '/products', (stored) =>
    csvWith('Mã hàng,Tên hàng,Giá bán,Giá sỉ,Đơn vị quy đổi', (row) => {
      const nth = row < stored - ON_SALE ? row : row + ON_SALE;
      return [`HH${nth}`, productName(nth), 20_000 + nth, 19_000 + nth, nth % 20 ? '' : 'Két:20'];
    }),
  ),
  'import-agents': importing('50,000 agents, half with a debt', '/agents', () =>
    csvWith('Mã khách hàng,Tên khách hàng,Điện thoại,Nợ đầu kỳ', (nth) => [
      `M${nth}`,
      `Khách ${nth}`,
      `08${String(nth).padStart(8, '0')}`,
      nth % 2 ? 0 : 500_000 + nth,
    ]),
  ),
};
