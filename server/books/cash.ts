import { sumOf } from '../db/expressions';
import type { Row } from '../db/types';
import { sheetOfExport } from '../http/export';
import { reverseCash } from '../ledgers/cash';
import { type Bare, type Ledger, placed, sums } from './ledger';

export const cash: Ledger<Bare<Row<'cash_entries'>>> = {
  reverse: reverseCash,
  entriesOf: (db, ids) => db.selectFrom('cash_entries').selectAll().where('document_id', 'in', ids).execute(),
  figuresOf: ({ fund_id, flow, sales_id, amount, ...dated }) =>
    placed('cash_entries', dated, `fund ${fund_id}, ${flow}, sales person ${sales_id}`, { amount }),
  summaries: [
    {
      table: 'cash_balances',
      of: 'cash_entries',
      by: ['store_id', 'fund_id'],
      figures: { balance: sumOf('amount') },
    },
    {
      table: 'cash_days',
      of: 'cash_entries',
      by: ['store_id', 'date', 'fund_id', 'flow'],
      figures: sums('amount'),
    },
  ],
  sheet: sheetOfExport('exportCashEntries'),
};
