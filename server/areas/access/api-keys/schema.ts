import { z } from 'zod';
import { KEY_ENDINGS } from '../../../../domain/api-keys';
import { PERMISSIONS } from '../../../../domain/permissions';
import { Id, listOf, requiredText } from '../../../http/fields';
import { Named, out } from '../../../http/replies';

// Strict, since a misspelt `store_ids` would otherwise give the key every store.
export const ApiKeyCreate = z
  .strictObject({
    name: requiredText(),
    permissions: listOf(z.enum(PERMISSIONS)).meta({
      description:
        "Any other permission of an area brings its `list`. Those that change accounts, roles, stores or a month's lock are left out",
    }),
    store_ids: listOf(Id).nullish().meta({
      description:
        "Left out: the caller's stores of today, and for the Super Admin those of its own business",
    }),
  })
  .meta({ id: 'ApiKeyCreate' });
export type ApiKeyCreate = z.output<typeof ApiKeyCreate>;

export const ApiKey = z
  .object({
    id: out.id,
    name: out.text,
    token_hint: out.text.meta({ description: "The token's last characters" }),
    permissions: z.array(z.enum(PERMISSIONS)),
    stores: z.array(Named).meta({ description: "Those that are also the caller's" }),
    store_id: out.maybeNumber.meta({ description: 'Where a write without `store_id` goes' }),
    status: z.enum(['active', 'paused', 'ended']).meta({
      description: '`paused` while none of its stores is open to its maker',
    }),
    ended_by: z.enum(KEY_ENDINGS).nullable(),
    created_by_name: out.text,
    created_at: out.instant,
    last_used_at: out.instant.nullable().meta({ description: 'To the minute' }),
    is_editable: z.boolean().meta({ description: 'Whether the caller may end it' }),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.input<typeof ApiKey>;

export const NewApiKey = ApiKey.extend({
  token: out.maybeText.meta({ description: 'Given once: null in a repeat under an `Idempotency-Key`' }),
}).meta({ id: 'NewApiKey' });
export type NewApiKey = z.input<typeof NewApiKey>;
