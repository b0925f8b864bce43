import { distinct } from '../../domain/collections';
import { type Day, formatDay, today } from '../../domain/dates';
import type { Language } from '../../domain/languages';
import { foldText } from '../../domain/text';
import type { DayRange } from '../db/expressions';
import type { Label } from '../../locales';
import { label } from '../messages/translate';
import type { Cell } from '../sheets/xlsx-writer';
import type { Actor, Context } from './context';
import { withoutCosts } from './costs';
import { inScope } from './scope';
import {
  cellOf,
  cellTypeOf,
  type Column,
  type ColumnType,
  type SheetSource,
  visibleColumns,
  type Workbook,
} from './workbook';

export type Line = readonly [Label, ColumnType, (language: Language) => Cell, period?: string];

/** What an export is of. It makes the file's name and its last sheet. */
export interface About {
  title: Label;
  /** Without one, every store that the caller may see. */
  storeId?: number;
  /** The party, product or document that all rows belong to. */
  subject?: string;
  /** A range of days, or the one day on which the rows are so. */
  period: DayRange | Day;
  filters?: readonly Line[];
  rows?: number;
  totals?: readonly Line[];
}

const MAX_WORDS_LENGTH = 50;

export function totalLines<Figures>(
  actor: Actor,
  figures: Figures,
  columns: readonly Column<Figures>[],
): Line[] {
  const visible = withoutCosts(actor, figures);
  return visibleColumns(actor, columns).map((column) => [
    column[0],
    column[1],
    (language) => cellOf(language, visible, column),
  ]);
}

function slug(text: string): string {
  const words = foldText(text).match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, MAX_WORDS_LENGTH).replace(/-$/, '');
}

/** A label for a file's name. A script without Latin letters falls back on English. */
export function fileWords(language: Language, name: Label): string {
  return slug(label(language, name)) || slug(label('en', name));
}

/** An open range ends today, or on its first day if that is yet to come. */
function daysOf(period: About['period']): Day[] {
  if (typeof period === 'string') return [period];
  const { start, end = start && start > today() ? start : today() } = period;
  return start ? [start, end] : [end];
}

function periodLine(period: About['period']): Line {
  const days = daysOf(period).map(formatDay);
  if (typeof period === 'string') return ['as_of', 'text', () => days[0]];
  return [
    'period',
    'text',
    (language) => (days.length > 1 ? days : [label(language, 'the_beginning'), ...days]).join(' – '),
  ];
}

function storesOf({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('stores')
    .select(['id', 'name'])
    .where(inScope(actor, 'id', storeId))
    .orderBy('name_sort')
    .execute();
}

function sheetOf(lines: readonly Line[]): SheetSource {
  return (_, language) => ({
    title: label(language, 'about_export'),
    columns: (['item', 'details'] as const).map((name) => ({ heading: label(language, name), type: 'text' })),
    batches: [
      lines
        .map(([name, type, valueIn, period]) => ({
          name: label(language, name) + (period ? ` (${period})` : ''),
          value: valueIn(language),
          type: cellTypeOf(type),
        }))
        .filter(({ value }) => value != null && !Number.isNaN(value))
        .map(({ name, ...cell }) => [name, cell]),
    ],
  });
}

/** The sheets of rows come first and hold nothing else, so that programs and the importer can read them. */
export async function aboutWorkbook(
  context: Context,
  language: Language,
  { title, storeId, subject = '', period, filters = [], rows, totals = [] }: About,
  sheets: readonly SheetSource[],
): Promise<Workbook> {
  const stores = await storesOf(context, storeId);
  const [only] = stores.length === 1 ? stores : [];
  const lines: Line[] = [
    ['export_title', 'text', () => [label(language, title), subject].filter(Boolean).join(': ')],
    ['store', 'text', () => stores.map(({ name }) => name).join('; ')],
    periodLine(period),
    ...filters,
    ['row_count', 'number', () => rows],
    ...totals,
    ['exported_by', 'text', () => context.actor.name],
    ['exported_at', 'instant', () => new Date().toISOString()],
  ];
  const store = only ? slug(only.name) || String(only.id) : fileWords(language, 'all_stores');
  const parts = [fileWords(language, title), slug(subject), store, distinct(daysOf(period)).join('_')];
  return { name: parts.filter(Boolean).join('-'), sheets: [...sheets, sheetOf(lines)], rows };
}
