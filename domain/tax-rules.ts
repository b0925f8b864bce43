import type { Day } from './dates';
import type { ProductKind } from './documents';

/** What a household's revenue is earned by. Each has its own two rates. */
export const TAX_ACTIVITIES = ['goods', 'services', 'production', 'leasing', 'other'] as const;
export type TaxActivity = (typeof TAX_ACTIVITIES)[number];

export function usualActivity(kind: ProductKind): TaxActivity {
  return kind === 'service' ? 'services' : 'goods';
}

/** A product that had its kind's usual activity takes that of its new kind. */
export function activityAs(
  product: { kind: ProductKind; tax_activity: TaxActivity },
  kind: ProductKind,
): TaxActivity {
  return product.tax_activity === usualActivity(product.kind) ? usualActivity(kind) : product.tax_activity;
}

/** The rules whose value is in đồng. */
const THRESHOLDS = [
  'tax_free_revenue',
  'revenue_method_limit',
  'income_relief_limit',
  'quarterly_filing_limit',
  'cash_payment_limit',
] as const;

export const TAX_RULES = [
  ...THRESHOLDS,
  ...TAX_ACTIVITIES.map((activity) => `vat_on_${activity}` as const),
  ...TAX_ACTIVITIES.map((activity) => `income_tax_on_${activity}` as const),
  'low_profit_rate',
  'middle_profit_rate',
  'high_profit_rate',
  'income_relief',
  'vat_relief',
  'reduced_vat_rate',
] as const;
export type TaxRuleName = (typeof TAX_RULES)[number];

export function isThreshold(rule: unknown): boolean {
  return THRESHOLDS.some((name) => name === rule);
}

/** How far a rule was checked. */
export const RULE_BASES = ['law_text', 'secondary_sources'] as const;

export interface TaxRule {
  rule: TaxRuleName;
  /** Đồng for a threshold, and otherwise thousandths of a percent. */
  value: number;
  starts_on: Day;
  ends_on: Day | null;
}

/** A rule's value on a day. Of the rows that cover the day, the one that starts last counts. */
export function ruleOn(rules: readonly TaxRule[], name: TaxRuleName, day: Day): number | undefined {
  let latest: TaxRule | undefined;
  for (const row of rules) {
    const covers = row.rule === name && row.starts_on <= day && day <= (row.ends_on ?? day);
    if (covers && row.starts_on > (latest?.starts_on ?? '')) latest = row;
  }
  return latest?.value;
}
