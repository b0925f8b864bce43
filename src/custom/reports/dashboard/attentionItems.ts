import type { TranslateFunction } from 'react-admin';
import { addDays, type Day, formatDay, today } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import type { User } from '../../../providers/session';
import type { Filters } from '../../../schema/types';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { during, listPath } from '../../../editor/links/listPath';
import { duesPath } from '../../money/dues/paths';
import { missingPath } from '../../tax/invoices/invoicing';
import { certificatesOf, needsRenewal } from './certificateStates';

export interface AttentionItem {
  text: string;
  detail?: string;
  /** A number is a count. */
  figure?: string | number;
  to: string;
  /** In a checklist. A `part` explains the row above it. */
  mark?: 'clear' | 'wrong' | 'part';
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
    figure: count,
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
      .filter(needsRenewal)
      .map(({ name, state, daysLeft }) => ({
        text: translate(`certificates.${name}`),
        detail: stores.length > 1 ? store.name : undefined,
        figure: translate(`certificates.${state}`, { smart_count: daysLeft ?? 0 }),
        to: '/my-account',
      })),
  );
}

export function invoiceItems(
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
      figure: invoices[name],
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
export function vatReminders(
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

export function offlineItems(
  { offline_sales }: Attention,
  store_id: number | undefined,
  translate: TranslateFunction,
): AttentionItem[] {
  return (['held', 'to_review'] as const)
    .filter((status) => offline_sales?.[status])
    .map((status) => ({
      text: translate(`fields.${status}`),
      figure: offline_sales?.[status],
      to: listPath('/orders/offline', { status, store_id }),
    }));
}
