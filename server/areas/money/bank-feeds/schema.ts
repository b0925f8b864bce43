import { z } from 'zod';
import { FEED_FAILURES, FEED_HOLDS } from '../../../../domain/bank-feeds';
import { LIMITS } from '../../../../domain/limits';
import {
  anyText,
  clearable,
  DayText,
  Id,
  PositiveAmount,
  refusedWith,
  requiredText,
} from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { Named, out } from '../../../http/replies';

const Token = requiredText()
  .overwrite((text) => text.replace(/^Bearer +/i, ''))
  .refine((text) => /^[!-~]*$/.test(text), refusedWith('invalid_format'))
  .meta({ description: 'Tested at SePay, stored encrypted, and never shown again' });

export const FeedCreate = z.object({
  store_id: Id.optional().meta({ description: 'Any store of the business' }),
  api_token: Token,
  starts_on: clearable(DayText).meta({ description: 'The first day to bring in. Today by default' }),
});
export type FeedCreate = z.output<typeof FeedCreate>;

export const FeedCheck = z.object({ api_token: clearable(Token) });

export const AccountUpdate = z.object({
  fund_id: Id.nullable().meta({ description: "A fund with the account's number. Null disconnects it" }),
  starts_on: clearable(DayText),
});
export type AccountUpdate = z.output<typeof AccountUpdate>;

const FedFund = Named.extend({ store_id: out.id, store_name: out.text });

export const BankFeed = z
  .object({
    id: out.id,
    is_editable: z.boolean(),
    author_name: out.maybeText.meta({ description: 'In whose name its receipts are written' }),
    read_at: out.instant.nullable().meta({ description: 'When it last had all that SePay knew' }),
    failure: z.enum(FEED_FAILURES).nullable(),
    failing_since: out.instant.nullable(),
    accounts: z.array(
      z.object({
        id: out.id,
        account_number: out.text,
        bank_name: out.text,
        starts_on: out.day,
        fund: FedFund.nullable(),
        funds: z.array(FedFund).meta({ description: 'Those that have its number' }),
        hold: z.enum(FEED_HOLDS).nullable().meta({ description: 'Why its transfers wait at SePay' }),
      }),
    ),
  })
  .meta({ id: 'BankFeed' });

export const StalledFund = Named.extend({
  store_id: out.id,
  trouble: z.enum([...FEED_FAILURES, ...FEED_HOLDS]),
});

export const PaymentQuery = z.object({
  store_id: IdFilter,
  fund_id: IdFilter.meta({ description: 'The bank account, if not the default one' }),
  code: requiredText().meta({ description: 'A payment code. Its record need not exist yet' }),
});
export type PaymentQuery = z.output<typeof PaymentQuery>;

export const WatchedPayment = z
  .object({
    feed: z.enum(['none', 'live', 'failing']),
    received: out.money.meta({ description: 'With this code, since yesterday' }),
    unbooked: out.money.meta({ description: 'The part of `received` that is on no receipt yet' }),
    sample_fund_id: out.maybeNumber.meta({ description: 'In the demo: where a sample transfer can go' }),
  })
  .meta({ id: 'WatchedPayment' });

export const SampleTransfer = z.object({ fund_id: Id, amount: PositiveAmount, note: anyText(LIMITS.note) });
export type SampleTransfer = z.output<typeof SampleTransfer>;
