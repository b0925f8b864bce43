import { Alert, Box, Chip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { today } from '../../../../domain/dates';
import { PAYMENT_METHODS } from '../../../../domain/documents';
import { formatMoney } from '../../../../domain/money';
import { useApiQuery } from '../../../providers/useApi';
import type { Filters } from '../../../schema/types';
import { useFundBalances, useStoreNames, type Fund } from '../funds/balances';

function CashAndBank({ store_id }: { store_id: number | undefined }): ReactNode {
  const translate = useTranslate();
  const funds = useApiQuery('/abilities/ability-report', {
    query: { store_id, 'date[startDate]': today() },
    keepPrevious: true,
  }).data?.data.funds;
  const [cash, banking] = PAYMENT_METHODS.map((fund) => (funds ? formatMoney(funds[fund]) : '–'));

  return (
    <>
      <Typography color="textSecondary" sx={{ mb: 1.5 }}>
        {translate('resources.cash.funds', { cash, banking })}
      </Typography>
      {PAYMENT_METHODS.map(
        (fund) =>
          funds &&
          funds[fund] < 0 && (
            <Alert key={fund} severity="warning" sx={{ mb: 1.5 }}>
              {translate(`resources.cash.below_zero.${fund}`, { amount: formatMoney(-funds[fund]) })}
            </Alert>
          ),
      )}
    </>
  );
}

/** Pressing a fund narrows the ledger to it. */
function EachFund({ funds }: { funds: Fund[] }): ReactNode {
  const translate = useTranslate();
  const storeOf = useStoreNames();
  const { filterValues, setFilters } = useListContext();
  const nameOf = (fund: Fund): string => [fund.name, storeOf(fund)].filter(Boolean).join(' · ');
  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 1.5 }}>
        {funds.map((fund) => {
          const isChosen = Number(filterValues.fund_id) === fund.id;
          return (
            <Chip
              key={fund.id}
              variant={isChosen ? 'filled' : 'outlined'}
              color={isChosen ? 'primary' : 'default'}
              size="medium"
              aria-pressed={isChosen}
              label={
                <>
                  {nameOf(fund)} <b>{formatMoney(fund.balance)}</b>
                </>
              }
              onClick={() =>
                setFilters({ ...filterValues, payment_method: '', fund_id: isChosen ? '' : fund.id })
              }
            />
          );
        })}
      </Box>
      {funds.map(
        (fund) =>
          fund.balance < 0 && (
            <Alert key={fund.id} severity="warning" sx={{ mb: 1.5 }}>
              {translate('resources.funds.below_zero', {
                name: nameOf(fund),
                amount: formatMoney(-fund.balance),
              })}
            </Alert>
          ),
      )}
    </>
  );
}

/** What each fund holds now, whatever the period, with a warning for one below zero. */
export function Funds({ filters }: { filters: Filters }): ReactNode {
  const store_id = Number(filters.store_id) || undefined;
  const funds = useFundBalances(store_id);
  return funds.length > 0 ? <EachFund funds={funds} /> : <CashAndBank store_id={store_id} />;
}
