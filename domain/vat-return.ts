import type { Permission } from './permissions';

/** The figures of form 01/GTGT in its order, each with its box where that is known. */
export const RETURN_FIGURES = [
  ['purchases_value', '23'],
  ['input_vat', '24'],
  ['deductible_vat', '25'],
  ['sales_not_subject', '26'],
  ['sales_at_0', '29'],
  ['sales_at_5', '30'],
  ['vat_at_5', '31'],
  ['sales_at_10', '32'],
  ['vat_at_10', '33'],
  ['sales_not_declared', '32a'],
  ['sales_value', null],
  ['output_vat', null],
  ['vat_taken_back', null],
  ['vat_reclaimed', null],
  ['vat_payable', null],
] as const;
export type ReturnFigure = (typeof RETURN_FIGURES)[number][0];

export const LISTINGS = ['sales', 'purchases'] as const;
export type Listing = (typeof LISTINGS)[number];

/** The hand-over holds what each of these shows. */
export const HAND_OVER_PERMISSIONS: readonly Permission[] = [
  'taxes-list',
  'sales-list',
  'order-list',
  'inventory-list',
  'abilities-list',
  'product-list',
  'customer-list',
  'supplier-list',
];
