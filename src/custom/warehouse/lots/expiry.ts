import type { TranslateFunction } from 'react-admin';

export function expiryText(days: number, translate: TranslateFunction): string {
  if (days < 0) return translate('fields.expired');
  return days === 0 ? translate('lots.last_day') : translate('lots.days_left', { smart_count: days });
}
