/** What a rate is a percent of: net sales, or money collected. */
export const COMMISSION_BASES = ['net_sales', 'collected'] as const;
export type CommissionBasis = (typeof COMMISSION_BASES)[number];
