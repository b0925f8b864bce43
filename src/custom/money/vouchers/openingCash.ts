import type { TranslateFunction } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { uniqueKey } from '../../../../domain/text';
import { dataProvider } from '../../../providers/dataProvider';
import { ownName } from '../../../providers/funds';
import type { Question } from '../../../ui/form/useAskFirst';
import type { VoucherValues } from './voucherForm';

export function isAmong(names: readonly string[], typed: string): boolean {
  return names.some((name) => uniqueKey(name) === uniqueKey(typed.trim()));
}

/** The question for a receipt of opening cash into a fund that has one already. */
export async function secondOpening(
  { counterpart, category, store_id, payment_method }: VoucherValues,
  fund_id: number | undefined,
  translate: TranslateFunction,
): Promise<Question | null> {
  if (counterpart !== 'category') return null;
  const { data: names } = await dataProvider.read('/abilities/opening-categories', { query: { store_id } });
  if (!isAmong(names, category)) return null;
  const { paginate_data, opening_cash } = await dataProvider.read('/abilities', {
    query: { store_id, payment_method, fund_id, type: 'receipt_voucher', status: 'approved', is_opening: 1 },
  });
  const [earlier] = paginate_data.data;
  if (!earlier) return null;
  const name = ownName(payment_method, earlier.fund_name);
  return {
    title: translate(`vouchers.second_opening.${name ? 'fund' : payment_method}`, { name }),
    message: translate('vouchers.second_opening.question', {
      amount: formatMoney(opening_cash),
      vouchers: paginate_data.data.map(({ code, date }) => `${code}, ${date && formatDay(date)}`).join('; '),
    }),
    confirmLabel: translate('vouchers.second_opening.confirm'),
  };
}
