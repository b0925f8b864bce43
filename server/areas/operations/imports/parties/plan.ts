import { sql, type SqlBool } from 'kysely';
import { sumBy } from '../../../../../domain/arithmetic';
import { byId } from '../../../../../domain/collections';
import type { Dong } from '../../../../../domain/money';
import { orZero, sumOf } from '../../../../db/expressions';
import type { PartyKind } from '../../../../db/tables/catalogue';
import type { Db } from '../../../../db/types';
import { descriptionOf } from '../description';
import { type Notes, sharedNote } from '../../../../intake/notes';
import { inBatches } from '../../../../intake/pace';
import type { Job, Plan } from '../plan';
import { reserveRecords } from '../reserving';
import { assignPriceLists, assignSalesStaff, type Entry, matchEntries } from './entries';
import type { PartyRow } from './format';
import { planTwins } from './twins';
import { writeParties } from './write';

/** The opening and present debts of those parties that have a standing document. */
async function loadDebts(db: Db, ids: number[]): Promise<Map<number, { opening: Dong; debt: Dong }>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('parties as p')
    .innerJoin('documents as d', 'd.party_id', 'p.id')
    .select(['p.id', sumOf('d.total', sql<SqlBool>`d.adjustment_kind = 'opening'`).as('opening')])
    .select(orZero(sql`(select debt from debt_balances where party_id = p.id)`).as('debt'))
    .where('p.id', 'in', ids)
    .where('d.status', '=', 'approved')
    .groupBy('p.id')
    .execute();
  return byId(rows);
}

/** A debt that has ever moved is no longer an opening one: our own export would double it. */
async function planDebts(job: Job, entries: readonly Entry[], notes: Notes): Promise<void> {
  const differing: number[] = [];
  await inBatches(
    entries,
    async (batch) => {
      const debts = await loadDebts(
        job.context.db,
        batch.flatMap(({ current }) => current?.id ?? []),
      );
      for (const entry of batch) {
        const { row, debt } = entry.row;
        const stored = debts.get(entry.current?.id ?? 0);
        if (!stored) entry.openingDebt = debt;
        else if (debt !== undefined && debt !== stored.opening && debt !== stored.debt) differing.push(row);
      }
    },
    job,
  );
  notes.warnings.push(...sharedNote(differing, 'debt_already_opened'));
}

export async function planParties(kind: PartyKind, job: Job, rows: readonly PartyRow[]): Promise<Plan> {
  const notes: Notes = { problems: [], warnings: [] };
  const { entries, codes, questions } = await matchEntries(job, kind, rows, notes);
  job.meter.begin('checking', entries.length);
  await planDebts(job, entries, notes);
  await assignSalesStaff(job, entries, notes);
  await assignPriceLists(job, entries, notes);
  for (const entry of entries) {
    const { row, description, other_details, contact_name, contact_details } = entry.row;
    // Only a supplier has a field for its contact's name.
    const contact = [(kind === 'agent' || contact_details) && contact_name, contact_details]
      .filter(Boolean)
      .join(', ');
    entry.description = descriptionOf(row, [description, other_details, contact, ...entry.contacts], notes);
  }

  const created = entries.filter(({ current }) => !current);
  const lacking = (['phone', 'address'] as const).flatMap((field) =>
    sharedNote(
      created.flatMap(({ row }) => (row[field] ? [] : row.row)),
      'rows_without',
      field,
    ),
  );
  const openings = entries.filter(({ openingDebt }) => openingDebt);
  const twins = await planTwins(kind, job, entries);
  const needs: Plan['needs'] = openings.length > 0 ? [['debt-update', 'debt']] : [];
  if (entries.some(({ price_list_id: id, current }) => id && id !== current?.price_list_id))
    needs.push(['product-update', 'price_list_id']);
  return {
    problems: notes.problems,
    warnings: [...lacking, ...notes.warnings, ...(twins?.warnings ?? [])],
    created: created.length,
    updated: entries.length - created.length,
    totals: { total_debt: sumBy(entries, ({ row }) => row.debt ?? 0) },
    left_out: [],
    near_matches: questions,
    opening: { count: openings.length, total_debt: sumBy(openings, ({ openingDebt = 0 }) => openingDebt) },
    needs: [...needs, ...(twins?.needs ?? [])],
    reserve: ({ db }) =>
      reserveRecords(
        db,
        'parties',
        openings.flatMap(({ current }) => current?.id ?? []),
      ),
    async write(locked) {
      await writeParties(kind, locked, entries, codes);
      await twins?.write(locked);
    },
  };
}
