import { LIMITS } from '../../domain/limits';
import { formatMoney } from '../../domain/money';
import { DOCUMENT_SCREENS, OWN_ORDER_SCREENS } from '../kinds';
import { ORDER_INVOICE_STATUS } from '../custom/tax/invoices/choices';
import { orderInvoiceState } from '../custom/tax/invoices/marks';
import { orderStatus, paymentState } from '../custom/selling/orders/orderStates';
import type { Order } from '../custom/selling/orders/orderType';
import { DELIVERY_STATUS } from '../custom/selling/trips/trip';
import { DOCUMENT_FIELDS, documentList, isDraft } from '../editor/lists/listParts';
import { NOTE_COLUMN } from '../editor/lists/noteColumn';
import { listedDay } from '../editor/lists/listedDay';
import { defineResource, hidden, type ShapeOf } from '../schema/define';
import { isOfficeStaff } from '../schema/fieldRules';
import {
  choice,
  dateRange,
  day,
  flag,
  instant,
  money,
  note,
  percent,
  picker,
  search,
  text,
} from '../schema/fields';
import type { ListOptions } from '../schema/types';
import { DOCUMENT_STATUS_CHOICES } from '../ui/choices';
import { withStore } from '../schema/list/storeColumn';
import { lazyNamed } from '../ui/lazyNamed';

const editor = {
  Page: lazyNamed(() => import('../custom/selling/orders/OrderPage'), 'OrderPage'),
  lines: 'details',
  drawn: ['agency_id', 'discount_amount', 'discount_percent', 'empties'],
  sections: [{ fields: ['external_id', 'date', 'due_date', 'delivery_address', 'note'] }],
} as const;

const approving = () => import('../custom/selling/approving/buttons');

const list: ListOptions<ShapeOf<'/orders', '/orders/upsert'>> = {
  columns: [
    'order_code',
    { field: 'date', render: listedDay },
    {
      field: 'agency.name',
      sortBy: 'agency',
      minWidth: 150,
      label: 'fields.agency_id',
      render: (order) => withStore(order.agency.name, order),
    },
    {
      field: 'sales_name',
      feature: 'sales_staff',
      label: 'fields.sales_id',
      hidden: true,
      visible: isOfficeStaff,
    },
    hidden('discount_amount'),
    hidden('total_vat'),
    'total',
    { field: 'remaining', hidden: true, render: ({ remaining }) => remaining > 0 && formatMoney(remaining) },
    { field: 'status', render: orderStatus },
    { field: 'payment_status', render: paymentState },
    {
      field: 'invoice_status',
      sortBy: false,
      render: orderInvoiceState,
      feature: 'e_invoices',
      visible: isOfficeStaff,
    },
    NOTE_COLUMN,
    hidden('due_date'),
    hidden('created_at'),
    hidden('external_id'),
    { field: 'delivery_address', sortBy: false, hidden: true },
    { field: 'payment_code', sortBy: false, hidden: true, feature: 'bank_lines' },
  ],
  tabs: 'status',
  filters: {
    keyword: search({ label: 'resources.orders.search' }),
    date: dateRange(),
    status: choice(DOCUMENT_STATUS_CHOICES),
    payment_status: choice([
      { value: 0, label: 'resources.orders.states.owing' },
      { value: 1, label: 'fields.paid' },
    ]),
    agency_id: picker('/common/get-agency-options'),
    delivery_status: DELIVERY_STATUS,
    invoice_status: { ...ORDER_INVOICE_STATUS, feature: 'e_invoices', visible: isOfficeStaff },
    sales_id: picker('/common/get-sales-options', {
      feature: 'sales_staff',
      visible: isOfficeStaff,
      none: 'fields.no_sales_person',
    }),
    in_all_stores: flag({ byLink: true, label: 'fields.all_stores' }),
    standing_on: day({ byLink: true, label: 'sales_groups.standing_on' }),
  },
  totals: [
    { field: 'total', label: 'resources.orders.sum' },
    { field: 'paid', label: 'fields.paid', tone: 'success' },
    { field: 'remaining', label: 'fields.remaining', tone: 'warning' },
    { field: 'unapproved', label: 'fields.draft' },
  ],
  PageActions: lazyNamed(approving, 'ApproveDraftsButton'),
  BulkActions: lazyNamed(approving, 'TickedOrderActions'),
  canSelect: ({ can, isSalesStaff }) => can('invoicing-create') && !isSalesStaff,
  isRowSelectable: ({ status }) => status !== 'cancelled',
  isRowDeletable: isDraft,
};

export const orders = defineResource<'/orders', '/orders/upsert'>({
  name: 'orders',
  area: DOCUMENT_SCREENS.order.area,
  api: {
    list: '/orders',
    one: '/order/{id}',
    create: '/orders/upsert',
    destroy: '/orders/destroy',
    export: '/orders/export',
  },
  fields: {
    ...DOCUMENT_FIELDS,
    created_at: instant(),
    external_id: text({ readOnly: true, shownWhen: ({ external_id }) => Boolean(external_id) }),
    delivery_address: note({ maxLength: LIMITS.name, hint: 'resources.orders.address_hint' }),
    // A draft's form holds the percent or else the amount, if that was typed.
    discount_amount: money({
      toInput: (amount: number, order: Order) =>
        isDraft(order) && (order.discount_percent !== null || order.discount_promotion_id)
          ? null
          : amount || null,
    }),
    discount_percent: percent({
      toInput: (share: number, order: Order) => (isDraft(order) ? share : null),
    }),
    empties: text({ feature: 'containers', shownWhen: ({ empties }) => empties != null }),
    total_vat: money({ label: 'totals.vat_added' }),
    total: money({ label: 'totals.total' }),
    remaining: money({ label: 'fields.remaining' }),
  },
  lists: [
    {
      ...documentList(DOCUMENT_SCREENS.order, editor),
      ...list,
      menu: { group: 'orders', order: 10, label: 'resources.orders.menu' },
    },
    {
      ...documentList(OWN_ORDER_SCREENS, editor),
      ...list,
      texts: 'resources.orders.mine',
      audience: 'sales',
      fields: { due_date: { ...DOCUMENT_FIELDS.due_date, shownWhen: () => false } },
      menu: { group: 'orders', order: 10 },
    },
  ],
});
