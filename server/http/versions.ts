import { type Kysely, sql } from 'kysely';
import type { AuditedEntity } from '../../domain/audit';
import { distinct, groupBy } from '../../domain/collections';
import { chunked } from '../db/rows';
import type { Db, Tables } from '../db/types';
import { conflict } from '../messages/refusals';
import { Id } from './fields';

/** The records that people edit, to which each named list adds its own. A document's version is raised by its life cycle instead. */
const VERSIONED: Partial<Record<AuditedEntity, keyof Tables>> = {
  account: 'accounts',
  role: 'roles',
  business: 'businesses',
  store: 'stores',
  product: 'products',
  agent: 'parties',
  supplier: 'parties',
  printer: 'printers',
  tax_rule: 'tax_rules',
};

export const Version = Id.optional().meta({
  description: 'The version last read; a stale one is refused with 409',
});

export function keepVersions(entity: AuditedEntity, table: keyof Tables): void {
  VERSIONED[entity] = table;
}

export function isVersioned(entity: AuditedEntity): boolean {
  return entity in VERSIONED;
}

/** Call it with the record as read under its lock. */
export function refuseStale(record: { name: string; version: number }, version: number | undefined): void {
  if (version !== undefined && version !== record.version)
    throw conflict('stale_record', { name: record.name });
}

/** The audit trail calls this for each change that it records, so no way of changing a record can forget to. */
export async function raiseVersions(
  db: Db,
  changed: readonly { entity: AuditedEntity; entity_id: number }[],
): Promise<void> {
  const loosely = db as unknown as Kysely<Record<string, { id: number; version: number }>>;
  for (const [table, entries] of groupBy(changed, ({ entity }) => VERSIONED[entity])) {
    if (!table) continue;
    for (const ids of chunked(distinct(entries.map(({ entity_id }) => entity_id))))
      await loosely
        .updateTable(table as string)
        .set({ version: sql<number>`version + 1` })
        .where('id', 'in', ids)
        .execute();
  }
}
