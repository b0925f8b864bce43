import type { TranslateFunction } from 'react-admin';
import { addDays, type Day, daysBetween, formatDay, formatInstant, today } from '../../../../domain/dates';
import { STOCK_STATUS, type StockStatus } from '../../../../domain/documents';
import type { Feature } from '../../../../domain/features';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import type { User } from '../../../providers/session';
import type { Filters } from '../../../schema/types';
import { stockText } from '../../../ui/StockQuantity';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { during, listPath } from '../../../editor/links/listPath';
import { FEED_PATH } from '../../money/bank-feeds/feeds';
import { duesPath } from '../../money/dues/paths';
import { statementPath } from '../../money/parties/statementPath';
import { shiftPath } from '../../selling/shifts/shift';
import { missingPath } from '../../tax/invoices/invoicing';
import { certificatesOf } from './certificateStates';
import { expiringLots } from './expiringLots';
import { isOfSeveralStores } from '../../../schema/list/storeColumn';

export interface AttentionItem {
  text: string;
  detail?: string;
  figure?: string;
  to: string;
  /** In a checklist. A `part` explains the row above it. */
  mark?: 'clear' | 'wrong' | 'part';
}

export interface AttentionGroup {
  name: string;
  feature?: Feature;
  items: AttentionItem[];
  /** The whole list, of which `items` are the worst. */
  all?: { to: string; count?: number };
}

type Attention = Schemas['Attention'];

export function draftItems(
  { drafts }: Pick<Attention, 'drafts'>,
  store_id: number | undefined,
  translate: TranslateFunction,
  until?: Day,
): AttentionItem[] {
  return drafts.map(({ kind, count }) => ({
    text: translate(`fields.${kind}`),
    figure: String(count),
    to: listPath(DOCUMENT_SCREENS[kind].listPath, {
      status: 'draft',
      store_id,
      ...during(null, until),
      ...DOCUMENT_SCREENS[kind].ownDrafts,
    }),
  }));
}

export function heldCashItems(
  { not_handed_in = [] }: Pick<Attention, 'not_handed_in'>,
  translate: TranslateFunction,
  filters: Filters,
): AttentionItem[] {
  return not_handed_in.map(({ id, name, count, total }) => ({
    text: name,
    detail: translate('attention.receipts', { smart_count: count }),
    figure: formatMoney(total),
    to: listPath('/abilities/receipt-voucher', { held_by: id, ...filters }),
  }));
}

/** Certificates that have run out or are about to, in any of the stores. */
export function certificateItems(stores: User['stores'], translate: TranslateFunction): AttentionItem[] {
  return stores.flatMap((store) =>
    certificatesOf(store)
      .filter(({ state }) => state !== 'valid' && state !== 'unset')
      .map(({ name, state, daysLeft }) => ({
        text: translate(`certificates.${name}`),
        detail: stores.length > 1 ? store.name : undefined,
        figure: translate(`certificates.${state}`, { smart_count: daysLeft ?? 0 }),
        to: '/my-account',
      })),
  );
}

function invoiceItems(
  { invoices }: Attention,
  store_id: number | undefined,
  translate: TranslateFunction,
): AttentionItem[] {
  const all = { store_id, ...during() };
  const due = { invoice_status: 'due', ...all };
  const links = [
    ['waiting', listPath('/invoices/waiting', { store_id })],
    ['rejected', listPath('/invoices', { problem: 'rejected', ...all })],
    ['differing', listPath('/invoices', { problem: 'differing', ...all })],
    ['missing', missingPath(store_id)],
    ['returns_due', listPath(DOCUMENT_SCREENS.return.listPath, due)],
    ['adjustments_due', listPath(DOCUMENT_SCREENS.debt_adjustment.listPath, due)],
  ] as const;
  return links
    .filter(([name]) => invoices[name])
    .map(([name, to]) => ({
      text: translate(`attention.invoice_items.${name}`),
      figure: String(invoices[name]),
      to,
    }));
}

/** What falls due by Sunday both ways, and then what is past its date. */
export function dueItems(
  { due_this_week: due }: Attention,
  store_id: number | undefined,
  translate: TranslateFunction,
): AttentionItem[] {
  if (!due) return [];
  const sides = [
    ['agents', 'agency_id'],
    ['suppliers', 'supplier_id'],
  ] as const;
  const rows = [
    ...sides.map(([side, field]) => ({
      text: translate(`dues.week.${side}`, { date: formatDay(due.until) }),
      count: due[side].count,
      amount: due[side].total,
      to: duesPath(field, { start: today(), end: due.until }, { store_id }),
    })),
    ...sides.map(([side, field]) => ({
      text: translate(`dues.past.${side}`),
      count: due[side].overdue_count,
      amount: due[side].overdue,
      to: duesPath(field, { end: addDays(today(), -1) }, { store_id }),
    })),
  ];
  return rows
    .filter(({ count }) => count > 0)
    .map(({ text, count, amount, to }) => ({
      text,
      detail: translate('dues.count', { smart_count: count }),
      figure: formatMoney(amount),
      to,
    }));
}

/** Combos have a list of their own, so they are counted apart. */
function vatReminders(
  { products_at_reduced_vat: all = 0, combos_at_reduced_vat: combos = 0, reduced_vat }: Attention,
  store_id: number | undefined,
  translate: TranslateFunction,
): AttentionItem[] {
  const rate = reduced_vat && { rate: reduced_vat.percent, date: formatDay(reduced_vat.ends_on) };
  return [
    { text: 'attention.reduced_vat_count', count: all - combos, path: '/products/simple' },
    { text: 'attention.reduced_vat_combos', count: combos, path: '/products/combo' },
  ]
    .filter(({ count }) => count > 0)
    .map(({ text, count, path }, index) => ({
      text: translate(text, { ...rate, smart_count: count }),
      detail: index === 0 ? translate('attention.reduced_vat_hint', rate) : undefined,
      to: listPath(path, { vat_due: 1, store_id }),
    }));
}

function offlineItems(
  { offline_sales }: Attention,
  store_id: number | undefined,
  translate: TranslateFunction,
): AttentionItem[] {
  return (['held', 'to_review'] as const)
    .filter((status) => offline_sales?.[status])
    .map((status) => ({
      text: translate(`fields.${status}`),
      figure: String(offline_sales?.[status]),
      to: listPath('/orders/offline', { status, store_id }),
    }));
}

export function attentionGroups(
  attention: Attention,
  store_id: number | undefined,
  translate: TranslateFunction,
  /** The stores whose names tell their rows apart. */
  namedStores: { id: number; name: string }[],
): AttentionGroup[] {
  const { open_bank_lines, oldest_debts = [], on_road = [] } = attention;

  function shortStock(name: 'below_minimum' | 'below_zero', stock_status: StockStatus): AttentionGroup {
    const filters = { stock_status, store_id };
    return {
      name,
      all: { to: listPath('/warehouse/list', filters), count: attention[name]?.count },
      items: (attention[name]?.products ?? []).map((product) => ({
        text: product.name,
        detail: [
          name === 'below_minimum' &&
            translate('attention.minimum', { quantity: stockText(product.min_stock ?? 0, product) }),
          namedStores.find(({ id }) => id === product.store_id)?.name,
        ]
          .filter(Boolean)
          .join(' · '),
        figure: stockText(product.stock_quantity, product),
        to: listPath('/warehouse/list', { ...filters, name: product.name }),
      })),
    };
  }

  return [
    { name: 'offline_sales', items: offlineItems(attention, store_id, translate) },
    shortStock('below_zero', STOCK_STATUS.belowZero),
    { name: 'invoices', items: invoiceItems(attention, store_id, translate) },
    {
      name: 'stalled_funds',
      feature: 'bank_feed',
      items: (attention.stalled_funds ?? []).map(({ name, trouble, store_id: fedIn }) => ({
        text: [name, namedStores.find(({ id }) => id === fedIn)?.name].filter(Boolean).join(' · '),
        detail: translate(`feed.troubles.${trouble}`),
        to: listPath(FEED_PATH, { store_id: fedIn }),
      })),
    },
    { name: 'drafts', items: draftItems(attention, store_id, translate) },
    {
      name: 'on_road',
      all: { to: listPath('/warehouse/on-road', { store_id }) },
      items: on_road.map(({ id, code, date, from, to }) => ({
        text: code,
        detail: `${from} → ${to}`,
        figure: formatDay(date),
        to: `${DOCUMENT_SCREENS.transfer.editorPath}/${id}`,
      })),
    },
    {
      name: 'bank_lines',
      feature: 'bank_lines',
      items: open_bank_lines
        ? [
            {
              text: translate('attention.open_lines'),
              figure: String(open_bank_lines),
              to: listPath('/bank-lines', { store_id }),
            },
          ]
        : [],
    },
    {
      name: 'long_shifts',
      items: (attention.long_shifts ?? []).map(({ id, code, cashier, opened_at }) => ({
        text: cashier,
        detail: code,
        figure: formatInstant(opened_at),
        to: shiftPath(id),
      })),
    },
    { name: 'not_handed_in', items: heldCashItems(attention, translate, { store_id }) },
    expiringLots(attention, store_id, translate, namedStores),
    shortStock('below_minimum', STOCK_STATUS.belowMinimum),
    {
      name: 'oldest_debts',
      all: {
        to: listPath('/debt/agency', {
          has_debt: 1,
          sort_by: 'oldest_debt_date',
          sort_direction: 'asc',
          store_id,
        }),
      },
      items: oldest_debts.map(({ id, name, debt, oldest_debt_date, store_count }) => ({
        text: name,
        detail: translate('attention.debt_age', { smart_count: daysBetween(oldest_debt_date, today()) }),
        figure: formatMoney(debt),
        to: isOfSeveralStores({ store_count })
          ? listPath('/debt/agency', { keyword: name })
          : statementPath({ agency_id: id }, oldest_debt_date),
      })),
    },
    { name: 'reduced_vat', items: vatReminders(attention, store_id, translate) },
  ];
}
