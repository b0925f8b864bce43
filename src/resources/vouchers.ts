import type { VoucherType } from '../../domain/documents';
import { DOCUMENT_SCREENS } from '../kinds';
import { rowPrinter } from '../editor/printing/rowPrinter';
import { billFields, EXPENSE_BILL } from '../custom/money/bills/billFields';
import { FUND_FILTER } from '../custom/money/funds/fundColumn';
import { VOUCHER_FIELDS, VOUCHER_FILTERS, voucherColumns } from '../custom/money/vouchers/listParts';
import { defineResource, type ShapeOf } from '../schema/define';
import { isOfficeStaff } from '../schema/fieldRules';
import {
  choice,
  dateRange,
  day,
  flag,
  money,
  named,
  note,
  picker,
  text,
  type FieldOptions,
} from '../schema/fields';
import type { ResourceListOptions } from '../schema/types';
import { PAYMENT_METHOD_CHOICES } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

const dialogs = () => import('../custom/money/vouchers/listDialogs');

const withCounterpart = (name: string): FieldOptions => ({
  shownWhen: ({ counterpart }) => counterpart === name,
});

function listOf(type: VoucherType) {
  const bill = type === 'payment_voucher' ? (['has_invoice', ...EXPENSE_BILL] as const) : [];
  return {
    path: DOCUMENT_SCREENS[type].listPath,
    texts: `vouchers.${type}`,
    fixed: { type },
    fields: {
      agency_id: picker('/common/get-agency-options', withCounterpart('agency_id')),
      supplier_id: picker('/common/get-supplier-options', withCounterpart('supplier_id')),
      category: text({ ...withCounterpart('category'), defaultValue: '' }),
      order_id: text(withCounterpart('agency_id')),
      value: money({
        label: `vouchers.${type}.value`,
        suffix: 'VNĐ',
        min: 1,
        required: true,
        requiredMessage: 'vouchers.enter_value',
      }),
      payment_method: choice(PAYMENT_METHOD_CHOICES, { toggles: true, defaultValue: 'cash' }),
      name: text({
        label: `vouchers.${type}.person`,
        required: true,
        requiredMessage: `vouchers.${type}.enter_name`,
        defaultValue: '',
      }),
      date: day({ hint: 'vouchers.date_hint', visible: isOfficeStaff }),
      address: text({ wide: true }),
      note: note(),
      has_invoice: flag({ ...withCounterpart('category'), label: 'bills.any', wide: true }),
      ...billFields({
        shownWhen: ({ counterpart, has_invoice }) => counterpart === 'category' && Boolean(has_invoice),
      }),
    },
    columns: voucherColumns(type),
    tabs: 'status',
    filters: {
      ...VOUCHER_FILTERS,
      date: dateRange('today'),
      status: choice([
        { value: 'approved', label: `vouchers.${type}.done` },
        { value: 'cancelled', label: 'fields.cancelled' },
      ]),
      payment_method: choice(PAYMENT_METHOD_CHOICES),
      category_id: named('/voucher-categories', { label: 'resources.vouchers.fields.category' }),
      fund_id: FUND_FILTER,
      agency_id: picker('/common/get-agency-options', { byLink: true }),
    },
    totals: [
      { value: (reply) => reply.sub_total - reply.opening_cash, label: `vouchers.${type}.total` },
      { value: (reply) => reply.opening_cash || undefined, label: 'fields.opening_balance' },
    ],
    RowActions: rowPrinter('voucher'),
    create: {
      Dialog: lazyNamed(dialogs, type === 'receipt_voucher' ? 'NewReceipt' : 'NewPayment'),
      drawn: ['store_id', 'agency_id', 'supplier_id', 'category', 'order_id', 'receipt_id'],
      sections: [
        { fields: ['value', 'payment_method'] },
        { fields: ['name', 'date', 'address', 'note', ...bill] },
      ],
    },
    edit: { Dialog: lazyNamed(dialogs, 'OpenVoucher') },
  } satisfies Partial<ResourceListOptions<ShapeOf<'/abilities', '/abilities'>>>;
}

export const vouchers = defineResource({
  name: 'vouchers',
  area: 'abilities',
  api: { list: '/abilities', one: '/abilities/{id}', create: '/abilities', export: '/abilities/export' },
  fields: VOUCHER_FIELDS,
  lists: [
    {
      ...listOf('receipt_voucher'),
      menu: { group: 'abilities', order: 10 },
      Summary: lazyNamed(() => import('../custom/money/vouchers/HeldMoney'), 'HeldMoney'),
    },
    {
      ...listOf('payment_voucher'),
      menu: { group: 'abilities', order: 20 },
    },
  ],
});
