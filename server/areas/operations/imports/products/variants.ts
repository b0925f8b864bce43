import { LIMITS } from '../../../../../domain/limits';
import { uniqueKey } from '../../../../../domain/text';
import { splitList } from '../../../../sheets/cell-lists';
import { wordKey } from '../../../../intake/fields';
import type { ProductRow } from './fields';

const NO_VARIANT = new Set(['macdinh', 'default', 'defaulttitle']);

function words(text: string): string {
  return ` ${uniqueKey(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
}

/** KiotViet gives every variant its product's name, and attributes such as `SIZE:S|MÀU:Đỏ`. */
function withNamedAttributes(row: ProductRow, attributes: string): ProductRow {
  const { product_name: name, other_details } = row;
  const values = splitList(attributes)
    .map(([, ...value]) => value.join(':'))
    .filter((value) => value && !words(name ?? '').includes(words(value)));
  return {
    ...row,
    product_name: name && [name, ...values].join(' - ').slice(0, LIMITS.name).toWellFormed(),
    other_details: [`Thuộc tính: ${attributes}`, other_details].filter(Boolean).join('\n'),
  };
}

/** Each variant is a product of its own. Sapo names a product once, and each row below it is a variant. */
export function variantCompleter(): (row: ProductRow) => ProductRow {
  let parent: ProductRow | undefined;
  return (row) => {
    if (row.product_name) parent = row;
    const variant = row.variant ?? row.attributes;
    if (!variant || !parent?.product_name) return { product_code: row.parent_code, ...row };
    if (!row.variant && /^\p{L}[^:|]*:/u.test(variant)) return withNamedAttributes(row, variant);

    const { product_name: name, kind, category, brand, description, unit, warranty_period } = parent;
    const { vat, vat_other, is_taxed } = parent;
    const whole = wordKey(variant).includes(wordKey(name)) ? variant : `${name} - ${variant}`;
    const product_name = NO_VARIANT.has(wordKey(variant)) ? name : whole;
    const tax = row.vat === undefined && { vat, vat_other, is_taxed };
    return { kind, category, brand, description, unit, warranty_period, ...tax, ...row, product_name };
  };
}
