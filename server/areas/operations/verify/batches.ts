import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { groupBy } from '../../../../domain/collections';
import type { DocumentKind } from '../../../../domain/documents';
import { ALWAYS, flagOf } from '../../../db/expressions';
import type { Db, Snapshot } from '../../../db/types';
import type { Posting } from '../../../ledgers/posting';
import {
  aroundIds,
  type Audited,
  AUDITED_COLUMNS,
  type Dated,
  type Ledger,
  type LedgerName,
  LEDGERS,
  type Scope,
} from '../../../books';
import {
  AUDITED_LINE_COLUMNS,
  type AuditedLine,
  declaredKinds,
  type Expected,
  LINKED_ID,
  linesWhere,
} from '../../../documents';

/** Of documents and lines. A sale waits for no more than the checking of these. */
const ROWS_AT_ONCE = 1_200;

export type Posted = Dated & Pick<Posting, 'document_id' | 'is_reversal'>;

export const NAMES = Object.keys(LEDGERS) as LedgerName[];
export const ledgerOf = (name: LedgerName): Ledger => LEDGERS[name];

/** Some documents with all that verify reads of them. Each map is by document. */
export interface Batch {
  documents: Audited[];
  lines: Map<number, AuditedLine[]>;
  entries: Record<LedgerName, Map<number, Posted[]>>;
  /** What each kind expects, and what its own tables hold. */
  kinds: Map<DocumentKind, { expected?: Expected; known: unknown }>;
  goods: Set<number>;
}

type Listed = Pick<Audited, 'id' | 'kind'>;

async function loadKinds(db: Db, listed: Listed[]): Promise<Batch['kinds']> {
  const declared = declaredKinds();
  const loading = [...groupBy(listed, ({ kind }) => kind)].map(async ([kind, own]) => {
    const expected = declared.find(({ kinds }) => kinds.includes(kind))?.expected;
    return [
      kind,
      {
        expected,
        known: await expected?.load?.(
          db,
          own.map(({ id }) => id),
        ),
      },
    ] as const;
  });
  return new Map(await Promise.all(loading));
}

async function loadLines(db: Db, among: Scope): Promise<Pick<Batch, 'lines' | 'goods'>> {
  const rows = await db
    .selectFrom('document_lines')
    .select(AUDITED_LINE_COLUMNS)
    .select(sql`null`.as('components'))
    .where(among('document_id'))
    .execute();
  const parts = rows.some((line) => line.kind === 'combo')
    ? await db
        .selectFrom('document_lines as l')
        .innerJoin('line_components as c', 'c.line_id', 'l.id')
        .innerJoin('products as p', 'p.id', 'c.product_id')
        .selectAll('c')
        .select('p.kind')
        .where(among('l.document_id'))
        .execute()
    : [];
  const inOrder = <Item extends { position: number }>(items: Item[]): Item[] =>
    items.toSorted((a, b) => a.position - b.position);
  const partsOf = groupBy(inOrder(parts), (part) => part.line_id);
  const lines = inOrder(rows).map((line) => Object.assign(line, { components: partsOf.get(line.id) ?? [] }));
  return {
    lines: groupBy(lines, (line) => line.document_id),
    goods: new Set(parts.filter(({ kind }) => kind === 'goods').map(({ product_id }) => product_id)),
  };
}

async function loadBatch(db: Db, listed: Listed[]): Promise<Batch> {
  const ids = listed.map(({ id }) => id);
  const among = aroundIds(ids);
  // Asked together: each answer that is waited for alone would wait its turn behind a sale.
  const [documents, lines, entries, kinds] = await Promise.all([
    db
      .selectFrom('documents as d')
      .leftJoin('parties as p', 'p.id', 'd.party_id')
      .select(AUDITED_COLUMNS.map((column) => `d.${column}` as const))
      .select(['p.kind as party_kind', 'p.is_default as party_is_default'])
      .select(flagOf(sql`${LINKED_ID} is not null`).as('is_linked'))
      .where(among('d.id'))
      .execute(),
    loadLines(db, among),
    Promise.all(
      NAMES.map(async (name) => [
        name,
        groupBy(await ledgerOf(name).entriesOf(db, among), (entry) => entry.document_id),
      ]),
    ),
    loadKinds(db, listed),
  ]);
  const chosen = new Set(ids);
  return {
    ...lines,
    documents: documents.filter(({ id }) => chosen.has(id)),
    entries: Object.fromEntries(entries) as Batch['entries'],
    kinds,
  };
}

/** The documents of a scope. Each batch is read while the one before it is checked. */
export async function* batchesOf({ db, packed = db, batches }: Snapshot, scope: Scope): AsyncIterable<Batch> {
  const all = db
    .selectFrom('documents as d')
    .select(['id', 'kind', linesWhere(ALWAYS).as('lines')])
    .where(scope('store_id'))
    .orderBy('id');
  let ahead: Promise<Batch> | undefined;
  try {
    for await (const listed of batches(all, ROWS_AT_ONCE)) {
      let rows = 0;
      for (const some of groupBy(listed, ({ lines }) =>
        Math.floor((rows += 1 + lines) / ROWS_AT_ONCE),
      ).values()) {
        const ready = await ahead;
        ahead = loadBatch(packed, some);
        ahead.catch(() => undefined);
        // Its queries are on their way by the next turn.
        await nextTurn();
        if (ready) yield ready;
      }
    }
    if (ahead) yield await ahead;
  } finally {
    await Promise.allSettled([ahead]);
  }
}
