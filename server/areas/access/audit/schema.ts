import { z } from 'zod';
import { AUDIT_ACTIONS, AUDITED_ENTITIES } from '../../../../domain/audit';
import { out } from '../../../http/replies';

const Value = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]).nullable();

const FieldChange = z
  .object({ field: out.text, old: Value, new: Value })
  .meta({ description: 'A secret that changed has neither value' });
export type FieldChange = z.input<typeof FieldChange>;

const Detail = z.object({
  label: out.text,
  is_list: z.boolean().meta({ description: 'Then only the items that differ are given' }),
  removed: z.array(out.text),
  added: z.array(out.text),
});
export type Detail = z.input<typeof Detail>;

export const AuditEntry = z
  .object({
    id: out.id,
    created_at: out.instant,
    store_name: out.maybeText,
    account_name: out.maybeText.meta({ description: 'Null for a command or a scheduled change' }),
    api_key_name: out.maybeText.meta({ description: 'The key of that account by which a program did it' }),
    action: z.enum(AUDIT_ACTIONS),
    entity: z.enum(AUDITED_ENTITIES),
    entity_id: out.id,
    label: out.text,
    changes: z.array(FieldChange),
    details: z.array(Detail).meta({ description: "The changes, worded in the caller's language" }),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.input<typeof AuditEntry>;
