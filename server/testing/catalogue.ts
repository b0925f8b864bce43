import { type Api, formOf, ok } from './api';

/** More than one statement takes, and enough for a long write. */
export const MANY = 260;

export function allProducts({ api }: { api: Api }) {
  return ok(api.get('/products', { per_page: 1_000 }));
}

/** Imports that many products at 10,000, with VAT of 10%. */
export async function addCatalogue({ api }: { api: Api }) {
  const rows = Array.from({ length: MANY }, (_, nth) => `M${nth},Hàng ${nth},Cái,10000`);
  const file = new File([['Mã,Tên,Đơn vị,Giá bán', ...rows].join('\n')], 'hang.csv');
  await ok(api.post('/products/import', formOf({ file, vat: 10 })));
  return allProducts({ api });
}
