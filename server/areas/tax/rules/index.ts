import { type Generated, sql } from 'kysely';
import { z } from 'zod';
import { fromMilli } from '../../../../domain/quantity';
import { isThreshold, RULE_BASES, TAX_RULES, type TaxRule } from '../../../../domain/tax-rules';
import { filterBy } from '../../../db/expressions';
import { lockInstallation } from '../../../db/installation';
import type { Db, Row } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { Amount, clearable, DayText, Percent, requiredText } from '../../../http/fields';
import { defineList } from '../../../http/list';
import type { Module } from '../../../http/modules';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { chosenStore } from '../../../http/scope';
import { refuseStale, Version } from '../../../http/versions';
import { found, invalid, required } from '../../../messages/refusals';
import { label } from '../../../messages/translate';

declare module '../../../db/types' {
  interface Tables {
    tax_rules: TaxRule & {
      id: Generated<number>;
      version: Generated<number>;
      basis: (typeof RULE_BASES)[number];
      source: string;
    };
  }
}

/** The whole table, for `ruleOn`. */
export function loadTaxRules(db: Db): Promise<TaxRule[]> {
  return db.selectFrom('tax_rules').select(['rule', 'value', 'starts_on', 'ends_on']).execute();
}

const RuleCreate = z
  .object({
    rule: z.enum(TAX_RULES),
    amount: Amount.nullish().meta({ description: 'For a threshold' }),
    percent: Percent.nullish().meta({ description: 'For a rate or a relief' }),
    starts_on: DayText,
    ends_on: clearable(DayText),
    basis: z.enum(RULE_BASES),
    source: requiredText(),
  })
  .meta({ id: 'TaxRuleCreate' });
const RuleUpdate = RuleCreate.omit({ rule: true })
  .partial()
  .extend({ version: Version })
  .meta({ id: 'TaxRuleUpdate' });

const Rule = z
  .object({
    id: out.id,
    version: out.count,
    rule: z.enum(TAX_RULES),
    amount: out.money.nullable(),
    percent: out.quantity.nullable(),
    starts_on: out.day,
    ends_on: out.day.nullable(),
    basis: z.enum(RULE_BASES),
    source: out.text,
    is_editable: z.boolean(),
  })
  .meta({ id: 'TaxRule' });

function present({ actor }: Context, row: Row<'tax_rules'>) {
  const [amount, percent] = isThreshold(row.rule) ? [row.value, null] : [null, row.value];
  return { ...row, store_id: null, amount, percent, is_editable: actor.isAdmin };
}
type Rule = ReturnType<typeof present>;

const selectRules = (db: Db) => db.selectFrom('tax_rules').selectAll();
const nameOf = ({ rule }: Rule): string => label('vi', rule);

const records = defineEntity<Rule>({
  name: 'tax_rule',
  load: async (context, id) =>
    present(context, found(await selectRules(context.db).where('id', '=', id).executeTakeFirst())),
  label: nameOf,
  facts: (rule) => ({
    ...pick(rule, ['amount', 'starts_on', 'ends_on', 'basis', 'source']),
    percent: rule.percent && fromMilli(rule.percent),
  }),
});

async function columnsOf(db: Db, input: z.output<typeof RuleCreate> & { id?: number }) {
  const { id, rule, starts_on, ends_on = null, basis, source } = input;
  const field = isThreshold(rule) ? 'amount' : 'percent';
  if (ends_on !== null && ends_on < starts_on) throw invalid('ends_on', 'range_backwards');
  const twin = await selectRules(db)
    .where((eb) => eb.and({ rule, starts_on }))
    .executeTakeFirst();
  if (twin && twin.id !== id) throw invalid('starts_on', 'already_taken');
  return { rule, value: required(field, input[field]), starts_on, ends_on, basis, source };
}

async function locked(context: Context, id: number): Promise<Rule> {
  await lockInstallation(context.db);
  return records.load(context, id);
}

/** A list descends by default, which then gives the order of `TAX_RULES`. */
const PLACE = sql`(case rule ${sql.join(
  TAX_RULES.map((rule, index) => sql`when ${sql.lit(rule)} then ${sql.lit(-index)}`),
  sql` `,
)} end)`;

const path = '/tax/rules';
const readers = { permission: 'taxes-list' } as const;
const operator = { permission: 'super-admin' } as const;

export const taxRuleModule: Module = {
  tag: 'tax',
  routes: [
    ...listRoutes(
      { path, name: 'listTaxRules', summary: 'Rates, thresholds and reliefs, with their dates', ...readers },
      defineList({
        filters: { rule: z.enum(TAX_RULES).optional() },
        item: Rule,
        select({ db, actor }, { rule, store_id }) {
          chosenStore(actor, store_id);
          return selectRules(db).where(filterBy('rule', rule));
        },
        sortable: { id: 'id', rule: PLACE, starts_on: 'starts_on', ends_on: 'ends_on', basis: 'basis' },
        newestFirstBy: 'rule',
        present: (context, rows) => rows.map((row) => present(context, row)),
      }),
    ),
    ...recordRoutes({
      path,
      name: 'TaxRule',
      area: 'store',
      data: Rule,
      read: { ...readers, load: records.load },
      create: {
        ...operator,
        body: RuleCreate,
        async save(context, input) {
          const { db } = context;
          await lockInstallation(db);
          const insert = db.insertInto('tax_rules').values(await columnsOf(db, input));
          return records.created(context, (await insert.returning('id').executeTakeFirstOrThrow()).id);
        },
      },
      update: {
        ...operator,
        body: RuleUpdate,
        async save(context, id, { version, ...input }) {
          const { db } = context;
          const before = await locked(context, id);
          refuseStale({ ...before, name: nameOf(before) }, version);
          const columns = await columnsOf(db, { ...before, ...input });
          await db.updateTable('tax_rules').set(columns).where('id', '=', id).execute();
          return records.changed(context, before);
        },
      },
      remove: {
        ...operator,
        summary: 'Delete a row that was entered by mistake',
        async run(context, id) {
          await records.deleted(context, await locked(context, id));
          await context.db.deleteFrom('tax_rules').where('id', '=', id).execute();
        },
      },
    }),
  ],
};
