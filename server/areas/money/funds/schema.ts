import { z } from 'zod';
import { PAYMENT_METHODS } from '../../../../domain/documents';
import { FlagField, Id, optionalText, requiredText } from '../../../http/fields';
import { out } from '../../../http/replies';
import { Version } from '../../../http/versions';
import { BankBin } from '../../access';

export const FundCreate = z
  .object({
    store_id: Id.optional(),
    name: requiredText(),
    kind: z.enum(PAYMENT_METHODS),
    is_default: FlagField.optional().meta({
      description: 'The fund that `payment_method` alone means. It takes the place of the former one',
    }),
    status: FlagField.optional(),
    bank_bin: BankBin,
    bank_name: optionalText().meta({ description: 'For a bank that `/banks` does not list' }),
    bank_branch: optionalText(),
    account_number: optionalText(),
    account_name: optionalText(),
  })
  .meta({ id: 'FundCreate' });
export type FundCreate = z.output<typeof FundCreate>;

export const FundUpdate = FundCreate.partial().extend({ version: Version }).meta({ id: 'FundUpdate' });
export type FundUpdate = z.output<typeof FundUpdate>;

/** What anyone who takes money may know of a fund. */
export const FundOption = z
  .object({
    id: out.id,
    store_id: out.id,
    name: out.text,
    kind: z.enum(PAYMENT_METHODS),
    is_default: out.flag,
    status: out.flag,
  })
  .meta({ id: 'FundOption' });

export const Fund = FundOption.extend({
  version: out.count,
  bank_bin: out.maybeText,
  bank_name: out.maybeText,
  bank_branch: out.maybeText,
  account_number: out.maybeText,
  account_name: out.maybeText,
  balance: out.money,
}).meta({ id: 'Fund' });

/** How a row names the fund that it went through. */
export const FUND_OUTPUT = {
  payment_method: z.enum(PAYMENT_METHODS).meta({ description: "Its fund's kind" }),
  fund_id: out.id,
  fund_name: out.text,
};
