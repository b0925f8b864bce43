import { sumOf } from '../db/expressions';
import type { Row } from '../db/types';
import { sheetOfExport } from '../http/export';
import { reverseCash } from '../ledgers/cash';
import { type Bare, type Ledger, placed, POSTED, sums } from './ledger';

const COLUMNS = ['fund_id', 'flow', 'sales_id', 'amount'] as const;

export const cash: Ledger<Bare<Row<'cash_entries'>>> = {
  reverse: reverseCash,
  columns: COLUMNS,
  entriesOf: (db, among) =>
    db
      .selectFrom('cash_entries')
      .select([...POSTED, ...COLUMNS])
      .where(among('document_id'))
      .execute(),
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
