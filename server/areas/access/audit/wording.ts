import type { AuditedEntity } from '../../../../domain/audit';
import { formatDay, formatInstant, isDay } from '../../../../domain/dates';
import { TAX_GROUPS } from '../../../../domain/household-tax';
import type { Language } from '../../../../domain/languages';
import type { Permission } from '../../../../domain/permissions';
import { formatQuantity } from '../../../../domain/quantity';
import { VAT_NOT_DECLARED, VAT_NOT_SUBJECT } from '../../../../domain/totals';
import type { Label } from '../../../../locales';
import { isLabel, label } from '../../../messages/translate';
import { permissionName, roleName } from '../roles';
import type { Detail, FieldChange } from './schema';

type Value = string | number | boolean;
type Words = Record<string, Label>;

const YES_NO: Words = { 0: 'no', 1: 'yes' };
const VAT: Words = { [VAT_NOT_SUBJECT]: 'vat_not_subject', [VAT_NOT_DECLARED]: 'vat_not_declared' };

/** The fields that hold codes, by `field` or `entity.field`. A code that is not listed is its own label. */
const CODES: Record<string, Words> = {
  status: { 0: 'inactive', 1: 'active' },
  'store.status': { 0: 'locked', 1: 'active' },
  kind: { price: 'price_adjustment' },
  'receipt.reason': {},
  'container_move.type': {},
  payment_method: {},
  commission_basis: {},
  'fund.kind': { cash: 'till', banking: 'bank_account' },
  is_default: YES_NO,
  is_company: { 0: 'household', 1: 'company' },
  vat: VAT,
  default_vat: VAT,
  prices_include_vat: YES_NO,
  sells_short: YES_NO,
  invoices_counter: YES_NO,
  counts_in_profit: YES_NO,
  handed_in: YES_NO,
  waives_gifts: YES_NO,
  is_company_goods: YES_NO,
  paper: { a4: 'paper_a4', a4_landscape: 'paper_a4_landscape', a5: 'paper_a5', tp80: 'paper_tp80' },
  label_layout: {
    a4_24: 'layout_a4_24',
    a4_65: 'layout_a4_65',
    roll_50x30: 'layout_roll_50x30',
    roll_35x22: 'layout_roll_35x22',
    roll_2x35x22: 'layout_roll_2x35x22',
  },
  documents: {},
  business_kind: {},
  features: {},
  basis: {},
  tax_activity: {},
  tax_group: Object.fromEntries(TAX_GROUPS.map((group) => [group, `group_${group}` as const])),
  tax_method: {},
  ended_by: {},
};
const IMAGES = new Set(['image', 'logo', 'bank_qr']);

/** Any text that is no code is the user's own, and is never translated. */
function textOf(language: Language, entity: AuditedEntity, field: string, value: Value): string {
  if (typeof value === 'boolean') return label(language, value ? 'yes' : 'no');
  const codes = CODES[`${entity}.${field}`] ?? CODES[field];
  const word = codes && (codes[value] ?? String(value));
  if (word && isLabel(word)) return label(language, word);
  if (typeof value === 'number') return formatQuantity(value) + (codes === VAT ? '%' : '');

  if (IMAGES.has(field)) return label(language, 'image');
  if (field === 'permissions') return permissionName(language, value as Permission);
  if (field === 'role' || (entity === 'role' && field === 'name')) return roleName(language, value);
  if (!/(date|_at|_until|_on)$/.test(field) || !isDay(value.slice(0, 10))) return value;
  return value.endsWith('Z') ? formatInstant(value) : formatDay(value);
}

function itemsOf(field: string, value: FieldChange['old']): Value[] {
  // A printer's papers are stored as one text.
  if (field === 'documents' && typeof value === 'string') return value.split(' ').filter(Boolean);
  return value === null ? [] : [value].flat();
}

/** The changes as a screen and an export both show them. */
export function wordChanges(language: Language, entity: AuditedEntity, changes: FieldChange[]): Detail[] {
  return changes.flatMap(({ field, old, new: now }) => {
    const [before, after] = [itemsOf(field, old), itemsOf(field, now)];
    const is_list = field === 'documents' || Array.isArray(old ?? now);
    if (is_list && before.length + after.length === 0) return [];
    const onlyIn = (side: Value[], other: Value[]): string[] =>
      side
        .filter((value) => value !== '' && !other.includes(value))
        .map((value) => textOf(language, entity, field, value));
    const name = isLabel(field) ? label(language, field) : field;
    return { label: name, is_list, removed: onlyIn(before, after), added: onlyIn(after, before) };
  });
}

export function detailLine({ label: name, removed, added }: Detail): string {
  const side = (texts: string[]): string => texts.join('; ') || '–';
  return removed.length + added.length === 0 ? name : `${name}: ${side(removed)} → ${side(added)}`;
}
