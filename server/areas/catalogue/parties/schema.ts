import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { isTaxCode } from '../../../../domain/tax-code';
import {
  anyText,
  clearable,
  Email,
  FlagField,
  Id,
  optionalText,
  refusedWith,
  requiredText,
} from '../../../http/fields';
import { StoreCount } from '../../../http/merged-list';
import { out } from '../../../http/replies';
import { Version } from '../../../http/versions';

/** What agents and suppliers both send. */
export const PARTY_INPUT = {
  id: Id.optional(),
  store_id: Id.optional(),
  name: requiredText().optional(),
  phone: anyText().optional(),
  address: anyText().optional(),
  email: clearable(Email),
  website: optionalText(),
  fax: optionalText(),
  tax: clearable(anyText().refine(isTaxCode, refusedWith('invalid_tax_code'))),
  location: optionalText(),
  payment_days: z
    .int()
    .min(0)
    .max(LIMITS.paymentDays)
    .nullish()
    .meta({ description: 'The days of credit on documents approved from now on' }),
  status: FlagField.optional(),
  version: Version,
};

export const REQUIRED_TO_CREATE = ['name', 'phone', 'address'] as const;

export const PARTY_OUTPUT = {
  id: out.id,
  store_id: out.id,
  contact_id: out.id.meta({ description: 'The same for this party in every store of the business' }),
  store_count: StoreCount,
  is_default: out.yesNo,
  name: out.text,
  phone: out.text,
  address: out.text,
  email: out.maybeText,
  website: out.maybeText,
  fax: out.maybeText,
  tax: out.maybeText,
  location: out.maybeText,
  payment_days: out.maybeNumber,
  status: out.flag,
  debt: out.money,
  version: out.count,
  created_at: out.instant,
};
