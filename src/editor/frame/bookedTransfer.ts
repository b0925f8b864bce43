import type { TranslateFunction } from 'react-admin';
import { LINK_DAYS } from '../../../domain/bank-lines';
import { addDays, formatDay, today } from '../../../domain/dates';
import type { VoucherType } from '../../../domain/documents';
import { type Dong, formatMoney } from '../../../domain/money';
import { dataProvider } from '../../providers/dataProvider';
import type { Question } from '../../ui/form/useAskFirst';

export interface Transfer {
  type: VoucherType;
  value: Dong;
  date?: string | null;
  store_id?: number;
  fund_id?: number;
  agency_id?: number;
  supplier_id?: number;
}

/** The question for a transfer that a statement or a feed may have booked already. */
export async function bookedTransfer(
  { date, ...transfer }: Transfer,
  translate: TranslateFunction,
): Promise<Question | null> {
  const day = date || today();
  const { paginate_data } = await dataProvider.read('/abilities', {
    query: {
      ...transfer,
      payment_method: 'banking',
      status: 'approved',
      on_statement: 1,
      'date[startDate]': addDays(day, -LINK_DAYS),
      'date[endDate]': addDays(day, LINK_DAYS),
    },
  });
  if (paginate_data.data.length === 0) return null;
  return {
    title: translate('vouchers.booked_transfer.title'),
    message: translate('vouchers.booked_transfer.question', {
      amount: formatMoney(transfer.value),
      vouchers: paginate_data.data.map(({ code, date }) => `${code}, ${date && formatDay(date)}`).join('; '),
    }),
    confirmLabel: translate('vouchers.booked_transfer.confirm'),
  };
}
