import { LIMITS } from '../../../../domain/limits';
import { quantity } from '../../../schema/fields';

export const PAYMENT_DAYS = quantity({
  feature: 'due_dates',
  hint: 'dues.days_hint',
  max: LIMITS.paymentDays,
});
