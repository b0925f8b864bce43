import { sumOf } from '../../../db/expressions';
import { FlagField } from '../../../http/fields';
import { summed } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import type { Route } from '../../../http/route';
import { entryColumns } from '../../../books';
import { bookedPurchaseRows, VAT_LIST_TOTALS, vatList } from '../../tax';
import { categoryEntryList } from './categories';
import { DEBT_GAIN_SUM, debtGainList } from './debt-gains';

// Each list needs the permission that already shows its rows, in a statement or in the cash ledger.
const debts = { permission: 'debt-list' } as const;
const cash = { permission: 'abilities-list' } as const;

/** The postings behind those figures of the month end that no other report adds up. */
export const postingRoutes: Route[] = [
  ...listRoutes(
    {
      path: '/month-end/purchase-vat',
      exportPath: '/month-end/export-purchase-vat',
      name: 'listPurchaseVat',
      summary: 'The postings behind VAT on purchases, a row for each rate',
      ...debts,
    },
    vatList(
      {
        unclaimed: FlagField.optional().meta({
          description: "Only those that are in no return by the period's end",
        }),
      },
      bookedPurchaseRows,
    ),
    {
      title: 'vat_on_purchases',
      columns: [
        ...entryColumns('document_kind'),
        ['supplier_name', 'text', (row) => row.party_name],
        ['vat', 'vat_rate'],
        ['taxable', 'money', (row) => row.net],
        ['total_vat', 'money'],
        ['invoice_no', 'text'],
      ],
    },
    VAT_LIST_TOTALS,
  ),

  ...listRoutes(
    {
      path: '/month-end/debt-gains',
      exportPath: '/month-end/export-debt-gains',
      name: 'listDebtGains',
      summary: 'The postings behind gains and losses on debts',
      ...debts,
    },
    debtGainList,
    {
      title: 'debt_gain',
      columns: [
        ...entryColumns('document_kind'),
        ['party', 'text', (row) => row.party_name],
        ['kind', 'choice', (row) => (row.kind === 'price' ? 'price_adjustment' : row.kind)],
        ['debt_gain', 'money'],
        ['note', 'text'],
      ],
    },
    summed(DEBT_GAIN_SUM),
  ),

  ...listRoutes(
    {
      path: '/month-end/category-entries',
      exportPath: '/month-end/export-category-entries',
      name: 'listCategoryEntries',
      summary: 'The postings behind other income, expenses and each category',
      ...cash,
    },
    categoryEntryList,
    {
      title: 'voucher_category',
      columns: [
        ...entryColumns('document_kind'),
        ['voucher_category', 'text', (row) => row.category],
        ['counts_in_profit', 'choice', (row) => (row.counts_in_profit ? 'yes' : 'no')],
        ['payer', 'text', (row) => row.name],
        ['value', 'money', (row) => row.amount],
        ['note', 'text'],
      ],
    },
    summed({ total: sumOf('e.amount') }),
  ),
];
