import { z } from 'zod';
import { BUSINESS_KINDS, FEATURES } from '../../../../domain/features';
import { out } from '../../../http/replies';

export const BusinessKind = z.enum(BUSINESS_KINDS);

/** What every account of a business may know of it. */
export const BusinessProfile = z
  .object({
    id: out.id,
    name: out.text,
    kind: BusinessKind,
    features: z.array(z.enum(FEATURES)).meta({ description: 'Those that are on. They change only screens' }),
    is_editable: z.boolean().meta({ description: 'The caller is an owner of every store of it' }),
    has_news: out.yesNo.meta({ description: 'Its owner has yet to hear what an upgrade lets it switch on' }),
  })
  .meta({ id: 'BusinessProfile' });

export const Business = BusinessProfile.extend({
  version: out.count,
  max_stores: out.maybeNumber,
  store_count: out.count,
}).meta({ id: 'Business' });
export type Business = z.input<typeof Business> & { store_id: number };
