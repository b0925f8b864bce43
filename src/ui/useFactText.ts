import { useTranslate } from 'react-admin';
import { formatDay, isDay } from '../../domain/dates';
import { formatQuantity } from '../../domain/quantity';
import { ACTIVE_CHOICES, STORE_KIND_CHOICES, VAT_CHOICES } from './choices';
import type { Choice } from './inputs/types';

const YES_NO: Choice[] = [
  { value: 1, label: 'messages.yes' },
  { value: 0, label: 'history.no' },
];

const CHOICES: Record<string, Choice[]> = {
  status: ACTIVE_CHOICES,
  is_company: STORE_KIND_CHOICES,
  vat: VAT_CHOICES,
  default_vat: VAT_CHOICES,
  prices_include_vat: YES_NO,
  counts_in_profit: YES_NO,
  handed_in: YES_NO,
  is_company_goods: YES_NO,
};

/** Their values are the API's words. Any other text is the user's own, and is never translated. */
const WORDED = new Set(['status', 'kind', 'reason', 'payment_method']);
/** Where the words for these fields' values are kept. */
const WORDS_IN: Record<string, string> = {
  paper: 'printing.formats',
  documents: 'printing.papers',
  label_layout: 'labels.layouts',
};
const IMAGES = new Set(['image', 'logo', 'bank_qr']);

/** Words for the trail's fields and values. */
export function useFactText(): {
  labelOf: (field: string) => string;
  textOf: (field: string, value: string | number | boolean) => string;
} {
  const translate = useTranslate();
  const either = (own: string, shared: string, plain: string): string =>
    translate(own, { _: translate(shared, { _: plain }) });

  return {
    labelOf: (field) => either(`history.fields.${field}`, `fields.${field}`, field),
    textOf(field, value) {
      if (typeof value !== 'string') {
        const choices = typeof value === 'boolean' ? YES_NO : CHOICES[field];
        const chosen = choices?.find((choice) => choice.value === Number(value));
        return chosen ? translate(chosen.label) : formatQuantity(Number(value));
      }
      if (IMAGES.has(field)) return translate('history.image');
      if (WORDED.has(field)) return either(`history.values.${value}`, `choices.${value}`, value);
      if (Object.hasOwn(WORDS_IN, field)) return translate(`${WORDS_IN[field]}.${value}`, { _: value });
      if (field === 'permissions') {
        const [area, action] = value.split('-');
        return `${translate(`permissions.areas.${area}`)}: ${translate(`permissions.actions.${action}`)}`;
      }
      return /(date|_at|_until|_on)$/.test(field) && isDay(value.slice(0, 10)) ? formatDay(value) : value;
    },
  };
}
