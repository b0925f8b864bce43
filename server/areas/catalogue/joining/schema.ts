import { z } from 'zod';
import { AUDITED_ENTITIES } from '../../../../domain/audit';
import { LIMITS } from '../../../../domain/limits';
import { FlagField, Id, listOf, optionalText } from '../../../http/fields';
import { out } from '../../../http/replies';

const Entity = z
  .enum(['product', ...AUDITED_ENTITIES.filter((entity) => entity !== 'product')])
  .meta({ description: '`product`, `agent`, `supplier`, or the entity of a master list' });

const Settlement = z.object({
  entity: Entity,
  id: Id.meta({ description: "The joining store's record" }),
  same_as: Id.nullable().meta({ description: "The other store's record, or null to keep both" }),
  use_joining: FlagField.optional().meta({
    description: "Where they differ, take the joining record's details",
  }),
});
export type Settlement = z.output<typeof Settlement>;

export const Join = z
  .object({
    store_id: Id.meta({ description: 'A store of the business to join, which is the one that is kept' }),
    dry_run: FlagField.optional(),
    settlements: listOf(Settlement, { min: 0, max: LIMITS.importRows }).optional(),
    fingerprint: optionalText().meta({
      description: "A preview's. If either catalogue has changed since, 409",
    }),
  })
  .meta({ id: 'Join' });
export type Join = z.output<typeof Join>;

export const REASONS = ['code', 'barcode', 'name', 'phone', 'tax'] as const;
export type Reason = (typeof REASONS)[number];

const RECORD = {
  id: out.id,
  code: out.text.meta({ description: "For a list's entry, its name" }),
  name: out.text,
  about: out.text.meta({ description: 'The base unit, or the phone' }),
};
const Value = z.union([z.string(), z.number()]);

const Candidate = z.object({
  ...RECORD,
  reasons: z.array(z.enum(REASONS)).meta({ description: 'What the two have in common' }),
  can_merge: z
    .boolean()
    .meta({ description: 'False for another kind or base unit, or one that is matched already' }),
  differences: z.array(z.object({ field: out.text, joining: Value, kept: Value })),
});
export type Candidate = z.input<typeof Candidate>;

const Clash = z
  .object({
    entity: Entity,
    ...RECORD,
    candidates: z.array(Candidate),
    same_as: out.maybeNumber.meta({ description: 'What it becomes one with, as settled or by itself' }),
    new_code: out.maybeText.meta({ description: 'What it gets if both are kept' }),
    lost_barcodes: z.array(out.text).meta({ description: 'What it gives up if both are kept' }),
  })
  .meta({ id: 'JoinClash' });
export type Clash = z.input<typeof Clash>;

const Counts = z.object({
  matched_products: out.count,
  added_products: out.count,
  matched_parties: out.count,
  added_parties: out.count,
  new_codes: out.count,
  removed_barcodes: out.count,
});
export type Counts = z.input<typeof Counts>;

export const JoinPlan = z
  .object({ ...Counts.shape, fingerprint: out.text, clashes: z.array(Clash) })
  .meta({ id: 'JoinPlan' });
export type JoinPlan = z.input<typeof JoinPlan>;
