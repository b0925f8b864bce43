import { markup } from '../demo/markup';
import { nextSerial, STORE } from './accounts';
import { type Api, formOf } from './api';
import { daysAgo } from './shop';

export const SELLER = { Ten: 'Công ty TNHH Gió Nam', MST: '1809990095', DChi: '9 Bạch Đằng, Đà Nẵng' };

/** A line of goods at 8%. */
export function billLine(THHDVu: string, SLuong: number, ThTien: number, fields: object = {}) {
  const DGia = SLuong ? (ThTien / SLuong).toFixed(2) : undefined;
  return { TChat: 1, THHDVu, DVTinh: 'Lon', SLuong, DGia, ThTien, TSuat: '8%', ...fields };
}

/** A signed e-invoice to the tests' store. Its total follows from `rates`: each rate's amount and tax. */
export function billXml(
  lines: object[],
  rates: Record<string, [net: number, tax: number]>,
  { general = {}, seller = {}, buyer = {}, payment = {} } = {},
): string {
  const LTSuat = Object.entries(rates).map(([TSuat, [ThTien, TThue]]) => ({ TSuat, ThTien, TThue }));
  const [net, tax] = ['ThTien', 'TThue'].map((name) => LTSuat.reduce((sum, rate) => sum + rate[name], 0));
  const DLHDon = {
    TTChung: {
      KHMSHDon: 1,
      KHHDon: 'C26TGN',
      SHDon: nextSerial(),
      NLap: daysAgo(1),
      DVTTe: 'VND',
      ...general,
    },
    NDHDon: {
      NBan: { ...SELLER, ...seller },
      NMua: { MST: STORE.supplier_tax_code, ...buyer },
      DSHHDVu: { HHDVu: lines },
      TToan: { THTTLTSuat: { LTSuat }, TgTCThue: net, TgTThue: tax, TgTTTBSo: net + tax, ...payment },
    },
  };
  const DSCKS = { NBan: { Signature: { SignatureValue: 'bWF1' } } };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${markup({ HDon: { DLHDon, DSCKS } })}`;
}

export function importBill(
  api: Api,
  content: string | Uint8Array,
  { matches, ...fields }: Record<string, unknown> = {},
  path = '',
) {
  const file = new File([content], 'hoa-don.xml');
  return api.post(
    `/receipt/import-invoice${path}`,
    formOf({ file, matches: JSON.stringify(matches), ...fields }),
  );
}

/** One line of beer, to no buyer in particular, so that any store can take it. */
export function anyonesBill(): string {
  return billXml([billLine('Bia', 1, 50_000)], { '8%': [50_000, 4_000] }, { buyer: { MST: '' } });
}
