import { z } from 'zod';
import type { Access } from '../../http/access';
import { exportRoute } from '../../http/export';
import { Ids } from '../../http/fields';
import { aggregate, IdFilter } from '../../http/list';
import { totalledRoute } from '../../http/list-routes';
import { Named, out } from '../../http/replies';
import { Nothing, readRoute, type Route, writeRoute } from '../../http/route';
import { AMOUNT_SUMS, cancelRoute } from '../documents';
import { heldByCollectors, voucherList, voucherType } from './queries';
import { FundMove, Voucher, VoucherCreate } from './schema';
import { confirmHandIn, createVoucher, moveFunds } from './service';

const readers: Access = { permission: 'abilities-list', salesStaff: true };

export const voucherRoutes: Route[] = [
  totalledRoute(
    {
      path: '/abilities',
      name: 'listVouchers',
      summary: 'A page of vouchers, with the sum of those not cancelled',
      ...readers,
    },
    voucherList,
    {
      figures: { sub_total: out.money },
      load: (matching) => aggregate(matching, { sub_total: AMOUNT_SUMS.total }),
    },
  ),
  exportRoute({ path: '/abilities/export', name: 'exportVouchers', ...readers }, voucherList, ({ type }) => ({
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
    ],
  })),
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
  readRoute(
    { path: '/abilities/:id', name: 'getVoucher', summary: 'One voucher', ...readers, data: Voucher },
    (context, { id }) => voucherType.records.load(context, id),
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
      summary: 'Move money between cash and the bank',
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
  cancelRoute(voucherType, { path: '/abilities', name: 'Voucher', data: Voucher }),
];
