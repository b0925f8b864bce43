import { z } from 'zod';
import { DOCUMENT_KINDS } from '../../../../domain/documents';
import {
  COST_GROUPS,
  FIRST_TAX_YEAR,
  TAX_BOOKS,
  TAX_METHODS,
  UNPROVEN_REASONS,
} from '../../../../domain/household-tax';
import { TAX_ACTIVITIES } from '../../../../domain/tax-rules';
import { FILINGS, REVENUE_LINES } from '../../../../domain/tax-standing';
import { Named, out } from '../../../http/replies';

export const Year = z.int().min(FIRST_TAX_YEAR).max(2999);

const TAXPAYER = { name: out.text, tax_code: out.text, stores: z.array(Named) };

const FIGURES = {
  revenue: out.money.meta({ description: "With suppliers' bonuses" }),
  allowance: out.money.meta({ description: 'The revenue on which no income tax falls' }),
  vat: out.money,
  income_tax: out.money.meta({ description: 'After the relief' }),
  income_relief: out.money,
};

export const HouseholdTax = z
  .object({
    ...TAXPAYER,
    start: out.day,
    end: out.day,
    method: z.enum(TAX_METHODS),
    must_use_profit: z.boolean().meta({ description: 'By the revenue or the choice of the years before' }),
    ...FIGURES,
    bonuses: out.money,
    parts: z.array(
      z.object({ store_id: out.id, store_name: out.text, activity: z.enum(TAX_ACTIVITIES), ...FIGURES }),
    ),
    counted_costs: z
      .array(z.object({ group: z.enum(COST_GROUPS), amount: out.money }))
      .meta({ description: 'Empty under the revenue method, like `unproven_costs`' }),
    unproven_costs: z.array(
      z.object({
        document_id: out.id,
        document_kind: z.enum(DOCUMENT_KINDS),
        code: out.text,
        date: out.day,
        seller_name: out.text,
        reason: z.enum(UNPROVEN_REASONS),
        amount: out.money,
      }),
    ),
  })
  .meta({ id: 'HouseholdTax' });

export const Standing = z
  .object({
    ...TAXPAYER,
    year: out.count,
    revenue: out.money.meta({ description: "The year's so far" }),
    method: z.enum(TAX_METHODS),
    books: z.array(z.enum(TAX_BOOKS)),
    next_threshold: z.object({ rule: z.enum(REVENUE_LINES), amount: out.money }).nullable(),
    next_filing: z
      .object({ form: z.enum(FILINGS), start: out.day, end: out.day, due_on: out.day })
      .nullable(),
    e_invoices_due_on: out.day.nullable().meta({
      description: 'The last day to register for e-invoices, while no store has an account for them',
    }),
  })
  .meta({ id: 'TaxStanding' });
