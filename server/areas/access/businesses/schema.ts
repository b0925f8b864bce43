import { z } from 'zod';
import { BUSINESS_KINDS, FEATURES } from '../../../../domain/features';
import { clearable, FlagField, listOf, requiredText } from '../../../http/fields';
import { out } from '../../../http/replies';
import { Version } from '../../../http/versions';

export const BusinessKind = z.enum(BUSINESS_KINDS);

/** What every account of a business may know of it. */
export const BusinessProfile = z
  .object({
    id: out.id,
    name: out.text,
    kind: BusinessKind,
    store_count: out.count,
    features: z.array(z.enum(FEATURES)).meta({ description: 'Those that are on. They change only screens' }),
    is_editable: z.boolean().meta({ description: 'The caller is an owner of every store of it' }),
    refuses_overdue: out.yesNo.meta({ description: 'An agent that is overdue gets no new credit' }),
    has_news: out.yesNo.meta({ description: 'Its owner has yet to hear what an upgrade lets it switch on' }),
  })
  .meta({ id: 'BusinessProfile' });

export const Business = BusinessProfile.extend({
  version: out.count,
  max_stores: out.maybeNumber,
}).meta({ id: 'Business' });
export type Business = z.input<typeof Business> & { store_id: number };

export const BusinessUpdate = z
  .object({
    version: Version,
    name: requiredText(),
    kind: BusinessKind.meta({ description: 'Changes the words, and leaves the features as they are' }),
    features: listOf(z.enum(FEATURES), { min: 0 }).nullable().meta({ description: 'All that are to be on' }),
    max_stores: clearable(z.int().min(1).max(10_000)).meta({ description: "The Super Admin's to set" }),
    refuses_overdue: FlagField,
    has_news: FlagField,
  })
  .partial()
  .meta({ id: 'BusinessUpdate' });
export type BusinessUpdate = z.output<typeof BusinessUpdate>;
