import { z } from 'zod';
import { today } from '../../../../domain/dates';
import { cartLink } from '../../../../domain/printing';
import { addressForLabels } from '../../../http/public-address';
import type { Row } from '../../../db/types';
import { readersOf } from '../../../http/named-list-routes';
import type { Paper } from '../../../print/paper';
import { type Issuer, issuerOf, printRoute } from '../../../papers';
import { printers } from './printers';

const ALPHABET = 'Ăă Ââ Đđ Êê Ôô Ơơ Ưư àảãáạ ềểễếệ ờởỡớợ ừửữứự';

function testPaper({ letterhead }: Issuer, name: string, origin: string | null): Paper {
  return {
    letterhead,
    title: 'TRANG IN THỬ',
    date: today(),
    status: 'approved',
    facts: [
      { label: 'Máy in', value: name, strong: true },
      { label: 'Tiếng Việt', value: ALPHABET },
    ],
    table: {
      columns: [
        { heading: 'Kiểm tra', kind: 'name' },
        { heading: 'Số', kind: 'number' },
      ],
      rows: [['Hai mép của dòng này đều nằm trọn trên giấy', '1,234,567,890']],
    },
    totals: [],
    remarks: [],
    payment: {
      source: { payload: origin ?? 'Sokho' },
      caption: [`Mã thử: quét ra ${origin ? 'địa chỉ của' : 'chữ'} Sokho`],
    },
    signers: [],
  };
}

export const testPageRoute = printRoute(
  {
    path: '/printers/test-page/:id',
    name: 'printPrinterTestPage',
    summary: "A test page on the profile's paper, or its labels",
    ...readersOf(printers),
    body: z.object({ labels: z.boolean().optional() }),
  },
  async (context, call) => {
    const {
      name,
      store_id,
      paper: format,
      label_layout: layout,
      copies,
    } = (await printers.records.load(context, call.id)) as Row<'printers'>;
    const origin = await addressForLabels(call.services, call.request);
    if (!call.body.labels)
      return {
        kind: 'paper',
        format,
        copies,
        paper: testPaper(await issuerOf(context.db, store_id), name, origin),
      };
    const label = {
      name: `Tem in thử: ${name}`,
      price: '123,000 đ',
      code: 'SP000000',
      link: cartLink(origin, 0),
      barcode: 'SP000000',
      copies: layout.startsWith('a4') ? Number(layout.slice(3)) : 2,
    };
    return { kind: 'labels', layout, symbol: 'qr', output: 'pdf', labels: [label] };
  },
);
