import type { TranslateFunction } from 'react-admin';
import type { Day } from '../../../../domain/dates';
import { STOCK_STATUS } from '../../../../domain/documents';
import type { Feature } from '../../../../domain/features';
import { formatMoney } from '../../../../domain/money';
import { DOCUMENT_SCREENS } from '../../../kinds';
import type { Access } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import type { Filters } from '../../../schema/types';
import { during, listPath } from '../../../editor/links/listPath';
import { SHIFTS_PATH } from '../../selling/shifts/shift';
import { type AttentionItem, draftItems, heldCashItems } from '../dashboard/attentionItems';

type Checklist = Schemas['Checklist'];

interface View {
  access: Access;
  translate: TranslateFunction;
  /** The store and the period. */
  filters: Filters;
  store_id: number | undefined;
  until: Day | undefined;
}

/** The whole difference, and under it each of its reasons. */
function invoiceItems({ invoices }: Checklist, { translate, filters }: View): AttentionItem[] {
  if (!invoices) return [];
  const { booked, invoiced, booked_vat, invoiced_vat, reasons } = invoices;
  const to = (reason?: string): string => listPath('/month-end/invoice-differences', { ...filters, reason });
  const detailOf = (text: string, vat: number): string =>
    vat === 0 ? text : `${text} · ${translate('fields.vat_difference')} ${formatMoney(vat)}`;
  const sides = { booked: formatMoney(booked), invoiced: formatMoney(invoiced) };
  // Nothing can be done about the other two.
  const isWrong = reasons.some(({ reason }) => reason !== 'other_period' && reason !== 'cancelled_later');
  return [
    {
      text: translate('fields.invoice_differences'),
      detail: detailOf(translate('month_end.checks.sides', sides), booked_vat - invoiced_vat),
      figure: formatMoney(booked - invoiced),
      to: to(),
      mark: isWrong ? 'wrong' : 'clear',
    },
    ...reasons.map(({ reason, count, difference, vat_difference }): AttentionItem => ({
      text: translate(`fields.${reason}`),
      detail: detailOf(translate('dues.count', { smart_count: count }), vat_difference),
      figure: formatMoney(difference),
      to: to(reason),
      mark: 'part',
    })),
  ];
}

export function checklistItems(checklist: Checklist, view: View): AttentionItem[] {
  const { access, translate, filters, store_id, until } = view;
  const { unbilled, drafts, not_handed_in: held } = checklist;
  const byThen = { store_id, ...during(null, until) };

  function check(label: string, count: number | undefined, to: string, feature?: Feature): AttentionItem[] {
    if (count === undefined || (count === 0 && feature && !access.has(feature, store_id))) return [];
    return [{ text: translate(label), figure: String(count), to, mark: count > 0 ? 'wrong' : 'clear' }];
  }

  /** A row for each finding, since each has a list of its own, or else one row that is clear. */
  function each(label: string, found: AttentionItem[], clear: AttentionItem[]): AttentionItem[] {
    if (found.length === 0) return clear;
    return found.map((item) => ({ ...item, text: `${translate(label)}: ${item.text}`, mark: 'wrong' }));
  }

  const [DRAFTS, HELD] = ['month_end.checks.unapproved', 'month_end.checks.not_handed_in'];
  const orderDrafts = listPath(DOCUMENT_SCREENS.order.listPath, { status: 'draft', ...byThen });
  const belowZero = listPath('/warehouse/list', { stock_status: STOCK_STATUS.belowZero, store_id });
  return [
    ...invoiceItems(checklist, view),
    ...check('fields.unbilled_purchases', unbilled?.count, listPath('/month-end/unbilled', filters)),
    ...check(
      'month_end.checks.bank_lines',
      checklist.open_bank_lines,
      listPath('/month-end/bank-lines', byThen),
      'bank_lines',
    ),
    ...check('month_end.checks.below_zero', checklist.below_zero, belowZero),
    ...each(
      DRAFTS,
      draftItems({ drafts }, store_id, translate, until),
      check(DRAFTS, access.can('order-list') ? 0 : undefined, orderDrafts),
    ),
    ...check(
      'month_end.checks.shifts',
      checklist.open_shifts,
      listPath(SHIFTS_PATH, { status: 'open', ...byThen }),
      'shifts',
    ),
    ...check(
      'month_end.checks.trips',
      checklist.open_trips,
      listPath('/trips', { status: 'trip_open', ...byThen }),
      'trips',
    ),
    ...each(
      HELD,
      heldCashItems(checklist, translate, byThen),
      check(HELD, held?.length, listPath('/abilities/receipt-voucher', byThen), 'sales_staff'),
    ),
  ];
}
