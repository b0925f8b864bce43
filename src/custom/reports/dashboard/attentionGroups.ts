import type { TranslateFunction } from 'react-admin';
import { daysBetween, formatDay, formatInstant, today } from '../../../../domain/dates';
import { STOCK_STATUS, type StockStatus } from '../../../../domain/documents';
import type { Feature } from '../../../../domain/features';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { stockText } from '../../../ui/StockQuantity';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { listPath } from '../../../editor/links/listPath';
import { FEED_PATH } from '../../money/bank-feeds/feeds';
import { statementPath } from '../../money/parties/statementPath';
import { shiftPath } from '../../selling/shifts/shift';
import {
  type AttentionItem,
  draftItems,
  heldCashItems,
  invoiceItems,
  offlineItems,
  vatReminders,
} from './attentionItems';
import { expiringLots } from './expiringLots';
import { isOfSeveralStores } from '../../../schema/list/storeColumn';

export interface AttentionGroup {
  name: string;
  feature?: Feature;
  items: AttentionItem[];
  /** The whole list, of which `items` are the worst. */
  all?: { to: string; count?: number };
}

export function attentionGroups(
  attention: Schemas['Attention'],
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
              figure: open_bank_lines,
              to: listPath('/bank-lines', { store_id }),
            },
          ]
        : [],
    },
    {
      name: 'long_shifts',
      feature: 'shifts',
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
