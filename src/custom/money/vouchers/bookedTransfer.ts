import type { TranslateFunction } from 'react-admin';
import { LINK_DAYS } from '../../../../domain/bank-lines';
import { addDays, formatDay, today } from '../../../../domain/dates';
import type { VoucherType } from '../../../../domain/documents';
import { formatMoney } from '../../../../domain/money';
import { dataProvider } from '../../../providers/dataProvider';
import type { Question } from './useAskFirst';
import type { VoucherValues } from './voucherForm';

/** The question for a voucher whose money a statement or a feed may have booked already. */
export async function bookedTransfer(
  type: VoucherType,
  values: VoucherValues,
  fund_id: number | undefined,
  translate: TranslateFunction,
): Promise<Question | null> {
  const { counterpart, store_id, payment_method, value } = values;
  if (payment_method !== 'banking' || counterpart === 'category' || !value) return null;
  const day = values.date || today();
  const { paginate_data } = await dataProvider.read('/abilities', {
    query: {
      store_id,
      type,
      payment_method,
      fund_id,
      value,
      [counterpart]: values[counterpart],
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
      amount: formatMoney(value),
      vouchers: paginate_data.data.map(({ code, date }) => `${code}, ${date && formatDay(date)}`).join('; '),
    }),
    confirmLabel: translate('vouchers.booked_transfer.confirm'),
  };
}
