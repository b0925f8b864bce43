import { z } from 'zod';
import type { Access } from '../../../http/access';
import { Ids } from '../../../http/fields';
import { aggregate, IdFilter } from '../../../http/list';
import type { Totals } from '../../../http/list-routes';
import { Named, out } from '../../../http/replies';
import { Nothing, readRoute, writeRoute } from '../../../http/route';
import { chosenStore } from '../../../http/scope';
import { AMOUNT_SUMS, defineKind } from '../../../documents';
import { OneDocument, printed } from '../../../papers';
import { BILL_COLUMNS, billRoute, EXPENSE_BILL_INPUT, SELLER_COLUMNS } from '../bills';
import { openingCategories } from './categories';
import { expectedOfVouchers } from './expected';
import { voucherPaper } from './paper';
import { heldByCollectors, voucherList, voucherType } from './queries';
import { refundable, Refundable } from './refundable';
import { FundMove, Voucher, VoucherCreate } from './schema';
import { confirmHandIn, createVoucher, moveFunds } from './service';

const readers: Access = { permission: 'abilities-list', salesStaff: true };

const FIGURES = {
  sub_total: out.money,
  opening_cash: out.money.meta({
    description: 'The part of `sub_total` that is neither revenue nor expense',
  }),
};

const TOTALS: Totals<typeof voucherList.filters, typeof FIGURES> = {
  figures: FIGURES,
  async load(matching, context, filters) {
    const sum = async (rows: typeof matching) => (await aggregate(rows, { total: AMOUNT_SUMS.total })).total;
    return {
      sub_total: await sum(matching),
      opening_cash:
        filters.is_opening === 0 ? 0 : await sum(voucherList.select(context, { ...filters, is_opening: 1 })),
    };
  },
};

const TOTAL_LABELS = {
  receipt_voucher: 'total_in',
  payment_voucher: 'total_out',
  fund_move: 'total',
} as const;

export const voucherKind = defineKind(voucherType, {
  tag: 'vouchers',
  path: '/abilities',
  name: 'Voucher',
  data: Voucher,
  salesStaff: true,
  list: voucherList,
  listed: { summary: 'A page of vouchers, with the sum of those not cancelled' },
  totals: {
    ...TOTALS,
    lines: ({ type }) => [
      [type ? TOTAL_LABELS[type] : 'total', 'money', (totals) => totals.sub_total - totals.opening_cash],
      ['opening_balance', 'money', (totals) => totals.opening_cash],
    ],
  },
  sheet: ({ type }) => ({
    title: type ?? 'abilities',
    columns: [
      ['code', 'text'],
      ['date', 'day'],
      ['type', 'choice'],
      ['payer', 'text', (voucher) => voucher.name],
      ['party', 'text', (voucher) => (voucher.agency ?? voucher.supplier)?.name ?? voucher.category],
      ['value', 'money'],
      ['payment_method', 'choice'],
      ['status', 'choice'],
      ['note', 'text'],
      [
        'fund',
        'text',
        ({ fund_name, to_fund_name }) => [fund_name, to_fund_name].filter(Boolean).join(' → '),
      ],
      ['total_vat', 'money'],
      ...BILL_COLUMNS,
      ...SELLER_COLUMNS,
    ],
  }),
  paper: printed(OneDocument, voucherPaper),
  expected: expectedOfVouchers,
  routes: [
    billRoute(voucherType, {
      path: '/abilities',
      name: 'Voucher',
      fields: EXPENSE_BILL_INPUT,
      data: Voucher,
      takesBill: ({ type, category_id }) => type === 'payment_voucher' && category_id !== null,
    }),
    readRoute(
      {
        path: '/abilities/opening-categories',
        name: 'listOpeningCategories',
        summary: 'The category names under which a voucher is opening cash',
        permission: ['abilities-list', 'abilities-create'],
        query: z.object({ store_id: IdFilter }),
        data: z.array(out.text),
      },
      (context, { query }) => openingCategories(context, chosenStore(context.actor, query.store_id)),
    ),
    readRoute(
      {
        path: '/abilities/refundable/:id',
        name: 'getRefundable',
        summary: 'What was paid with an order, return, stock-in or stock-out',
        permission: 'takings-create',
        data: Refundable,
      },
      (context, { id }) => refundable(context, id),
    ),
    readRoute(
      {
        path: '/abilities/not-handed-in',
        name: 'listHeldMoney',
        summary: 'What each sales user has collected and not yet handed in',
        ...readers,
        query: z.object({ store_id: IdFilter }),
        data: z.array(Named.extend({ count: out.count, total: out.money })),
      },
      (context, { query }) => heldByCollectors(context, query.store_id),
    ),
    writeRoute(
      {
        method: 'POST',
        path: '/abilities',
        name: 'createVoucher',
        summary: 'Post a receipt or payment voucher',
        permission: 'abilities-create',
        salesStaff: true,
        body: VoucherCreate,
        data: Voucher,
      },
      (context, { body }) => createVoucher(context, body),
    ),
    writeRoute(
      {
        method: 'POST',
        path: '/abilities/move',
        name: 'moveFunds',
        summary: 'Move money between two funds',
        permission: 'abilities-create',
        body: FundMove,
        data: Voucher,
      },
      (context, { body }) => moveFunds(context, body),
    ),
    writeRoute(
      {
        method: 'POST',
        path: '/abilities/hand-in',
        name: 'confirmHandIn',
        summary: "Confirm that sales staff's receipts were handed in",
        permission: 'abilities-update',
        body: Ids,
        data: Nothing,
      },
      (context, { body }) => confirmHandIn(context, body.ids),
    ),
  ],
});
