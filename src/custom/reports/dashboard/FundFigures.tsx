import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Filters } from '../../../schema/types';
import { ledgerOf, useStoreNames, type Fund } from '../../money/funds/balances';
import { FigureTable } from '../../../editor/links/FigureTable';

interface FundFiguresProps {
  funds: Pick<Fund, 'id' | 'store_id' | 'name' | 'balance'>[];
  /** Of the ledger that each figure opens. */
  filters?: Filters;
}

export function FundFigures({ funds, filters }: FundFiguresProps): ReactNode {
  const translate = useTranslate();
  const storeOf = useStoreNames();
  const rows = funds.map((fund) => ({
    label: fund.name,
    detail: storeOf(fund),
    amount: fund.balance,
    to: ledgerOf(fund, filters),
  }));
  return <FigureTable title={translate('fields.funds')} rows={rows} />;
}
