import { z } from 'zod';
import { distinct } from '../../../../domain/collections';
import {
  LABEL_LAYOUTS,
  MAX_COPIES,
  PAPER_FORMATS,
  type PaperFormat,
  PRINTED_DOCUMENTS,
} from '../../../../domain/printing';
import type { Row } from '../../../db/types';
import { listOf } from '../../../http/fields';
import { defineNamedList } from '../../../http/named-list';
import { namedListRoutes } from '../../../http/named-list-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';

const Documents = z.array(z.enum(PRINTED_DOCUMENTS));

const PAPER_SIZES: Record<PaperFormat, string> = {
  a4: 'A4',
  a4_landscape: 'A4 (297 × 210 mm)',
  a5: 'A5',
  tp80: '80 mm',
};

export const printers = defineNamedList({
  table: 'printers',
  entity: 'printer',
  alsoReadBy: [
    'order-list',
    'takings-create',
    'trip-list',
    'inventory-list',
    'abilities-list',
    'debt-list',
    'product-list',
  ],
  salesStaff: true,
  path: '/printers',
  names: { one: 'Printer', many: 'Printers' },
  exported: [
    ['paper', 'text', (row: Row<'printers'>) => PAPER_SIZES[row.paper]],
    ['copies', 'number'],
  ],
  columns: {
    paper: { sent: z.enum(PAPER_FORMATS), shown: z.enum(PAPER_FORMATS) },
    label_layout: { sent: z.enum(LABEL_LAYOUTS).optional(), shown: z.enum(LABEL_LAYOUTS) },
    copies: { sent: z.int().min(1).max(MAX_COPIES).optional(), shown: out.count },
    documents: {
      sent: listOf(Documents.element, { min: 0, max: 20 })
        .transform((names) => distinct(names).join(' '))
        .optional(),
      shown: z
        .string()
        .transform((text) => text.split(' ').filter(Boolean))
        .pipe(Documents),
    },
  },
});

export const printerRoutes: Route[] = namedListRoutes(printers);
