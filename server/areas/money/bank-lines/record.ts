import { sumBy } from '../../../../domain/arithmetic';
import { addDays } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { searchText } from '../../../../domain/text';
import { compiledOnce, only, type Slots } from '../../../db/compiled-once';
import { flag } from '../../../db/flag';
import { now } from '../../../db/instants';
import type { Db } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { inBatches } from '../../../intake/pace';
import { type Account, lockAccount } from './accounts';
import { matchByCode } from './automatic';
import { feeFeedIds, findFees, hasFee, hiddenFees, partsOf, unfedFee, withoutFee } from './fees';
import { MAX_DAYS_APART, pairUp } from './identity';
import { payerAccountIn, patternOf } from './notes';
import type { Line } from './queries';
import type { BankTransfer } from './transfer';

export interface Recorded {
  created: number;
  skipped: number;
  matched: number;
}

type Sighting = Omit<
  Line,
  'id' | 'store_id' | 'fund_id' | 'status' | 'reason' | 'created_at' | 'fee_feed_id'
>;

function sightingOf(
  transfer: BankTransfer,
  origin: Pick<Line, 'source' | 'feed_id' | 'has_own_balance'>,
): Sighting {
  const {
    date,
    time = null,
    amount,
    fee = 0,
    note,
    reference = null,
    payer_name = null,
    balance = null,
  } = transfer;
  const payer_account = transfer.payer_account ?? (amount > 0 ? payerAccountIn(note) : null);
  const search_text = searchText(note, reference, payer_name, payer_account, String(Math.abs(amount)));
  const note_pattern = patternOf(note);
  return {
    date,
    time,
    amount,
    fee,
    note,
    note_pattern,
    search_text,
    reference,
    payer_name,
    payer_account,
    balance,
    ...origin,
  };
}

/** Splits each row whose transfer or fee is stored apart. Gives what the rows then are, and the lines that they repeat. */
function splitAsStored(
  rows: readonly Sighting[],
  stored: readonly Line[],
  source: string,
): { split: Map<Sighting, Sighting[]>; parts: Map<Sighting, Line> } {
  const mayBeFee = (line: Line): boolean => line.source !== source || line.fee === line.amount;
  const hidden = hiddenFees(rows, stored, stored.filter(mayBeFee));
  const wholes = rows.flatMap((row) => {
    const apart = hidden.get(row);
    const whole = apart ? { ...row, fee: row.amount - apart.amount } : row;
    return hasFee(whole) ? { row, fee: whole.fee, transfer: withoutFee(whole), apart } : [];
  });
  const inferred = new Set(hidden.values());
  const parts = pairUp(
    wholes.flatMap(({ transfer, apart }) => (apart ? [] : transfer)),
    stored.filter((line) => !inferred.has(line)),
  );
  for (const { transfer, apart } of wholes) if (apart) parts.set(transfer, apart);
  const taken = new Set(parts.values());
  const found = findFees(
    wholes.map(({ row, fee, transfer }) => ({ ...row, fee, apartOn: parts.get(transfer)?.date })),
    stored.filter((line) => !taken.has(line) && mayBeFee(line)),
  );
  const split = new Map<Sighting, Sighting[]>();
  for (const [at, { row, fee, transfer }] of wholes.entries()) {
    const lines = found[at] ?? [];
    if (lines.length === 0 && !parts.has(transfer)) continue;
    const feeOf = (amount: Dong): Sighting => ({ ...row, amount, fee: amount, has_own_balance: 0 });
    let { balance } = transfer;
    const fees = lines.map((line) => {
      if (balance !== null) balance += line.amount;
      const words = pick(line, ['note', 'note_pattern', 'search_text', 'reference']);
      // A later day's line keeps its own place among the balances.
      const place = line.date > row.date ? pick(line, ['date', 'time', 'balance']) : { balance };
      const part = { ...feeOf(line.amount), ...words, ...place };
      parts.set(part, line);
      return part;
    });
    const rest = fee - sumBy(lines, ({ amount }) => amount);
    split.set(row, [transfer, ...fees, ...(rest === 0 ? [] : [feeOf(rest)])]);
  }
  return { split, parts };
}

async function linesAround(db: Db, { id }: Account, sightings: readonly Sighting[]): Promise<Line[]> {
  const days = sightings.map(({ date }) => date).toSorted();
  if (!days[0]) return [];
  return db
    .selectFrom('bank_lines')
    .selectAll()
    .where('fund_id', '=', id)
    .where('date', '>=', addDays(days[0], -MAX_DAYS_APART))
    .where('date', '<=', addDays(days.at(-1) ?? days[0], MAX_DAYS_APART))
    .orderBy('id')
    .execute();
}

const insertLine = compiledOnce(
  (db, line: Slots<Sighting & Pick<Line, 'store_id' | 'fund_id' | 'created_at'>>) =>
    db.insertInto('bank_lines').values(line).returningAll(),
);

const updateLine = compiledOnce(
  (db, { id, fields }: Slots<{ id: number; fields: Partial<Omit<Line, 'id'>> }>) =>
    db.updateTable('bank_lines').set(fields).where('id', '=', id),
);

/** The stored lines, with the fee written on each that these reports show to have one inside its amount. */
async function withHiddenFees(db: Db, lines: readonly Line[], reports: readonly Sighting[]): Promise<Line[]> {
  const hidden = hiddenFees(lines, reports, reports);
  const all: Line[] = [];
  for (const line of lines) {
    const apart = hidden.get(line);
    // A feed that had the whole amount had its fee too.
    const fields = apart && { fee: line.amount - apart.amount, fee_feed_id: line.feed_id };
    if (fields) await updateLine(db, { id: line.id, fields });
    all.push({ ...line, ...fields });
  }
  return all;
}

async function addAndMatch(
  context: Context,
  account: Account,
  fresh: readonly Sighting[],
): Promise<Omit<Recorded, 'skipped'>> {
  const place = { store_id: account.store.id, fund_id: account.id, created_at: now() };
  const lines: Line[] = [];
  context.meter?.begin('writing', fresh.length);
  await inBatches(
    fresh,
    async (batch) => {
      for (const sighting of batch) lines.push(only(await insertLine(context.db, { ...sighting, ...place })));
    },
    context,
  );
  return { created: lines.length, matched: await matchByCode(context, account, lines) };
}

/** A statement's transfers, oldest first. `source` names its layout. */
export async function recordStatement(
  context: Context,
  account: Account,
  source: string,
  transfers: readonly (BankTransfer & { has_own_balance: boolean })[],
): Promise<Recorded> {
  const { db } = context;
  const rows: Sighting[] = [];
  await inBatches(transfers, (batch) => {
    for (const one of batch)
      rows.push(sightingOf(one, { source, feed_id: null, has_own_balance: flag(one.has_own_balance) }));
  });
  const stored = await linesAround(db, account, rows);
  const wholes = pairUp(rows, stored);

  const taken = new Set(wholes.values());
  const free = stored.filter((line) => !taken.has(line));
  const unpaired = rows.filter((row) => !wholes.has(row));
  const { split, parts } = splitAsStored(unpaired, free, source);
  for (const line of parts.values()) taken.add(line);
  const unsplit = unpaired.filter((row) => !split.has(row));
  const others = free.filter((line) => !taken.has(line) && line.source !== source);
  const included = new Set(
    partsOf(unsplit, await withHiddenFees(db, others, unsplit)).flatMap(({ transfer, fees }) => [
      transfer,
      ...fees,
    ]),
  );
  const sightings = rows.flatMap((row) => split.get(row) ?? row);

  // A line takes the words of its latest statement, so that the next one of that layout finds it unchanged.
  const changed = [...wholes, ...parts].filter(
    ([row, line]) => line.source !== source || line.balance !== row.balance,
  );
  const reworded: Line[] = [];
  await inBatches(changed, async (batch) => {
    for (const [row, { id, ...line }] of batch) {
      const kept = {
        feed_id: line.feed_id,
        fee: row.fee || line.fee,
        // A feed that had the whole amount had its fee too.
        fee_feed_id: line.fee === 0 && row.fee !== 0 ? line.feed_id : line.fee_feed_id,
        payer_name: row.payer_name ?? line.payer_name,
        payer_account: row.payer_account ?? line.payer_account,
        ...(row.balance === null && { balance: line.balance, has_own_balance: line.has_own_balance }),
      };
      await updateLine(db, { id, fields: { ...row, ...kept } });
      if (line.status === 'open' && line.reason === null && line.note !== row.note)
        reworded.push({ id, ...line, ...row, ...kept });
    }
  });
  // The earlier report may have had the note cut short, without its code.
  await matchByCode(context, account, reworded, { haveWaited: true });
  const fresh = sightings.filter((one) => !wholes.has(one) && !parts.has(one) && !included.has(one));
  return { ...(await addAndMatch(context, account, fresh)), skipped: sightings.length - fresh.length };
}

/**
 * A feed's transfers in one account, oldest first, each under the feed's own id. One that the feed or a statement has
 * brought before is skipped. Call it in a write.
 */
export async function recordFeed(
  context: Context,
  fundId: number,
  transfers: readonly (Omit<BankTransfer, 'fee'> & { feed_id: string })[],
): Promise<Recorded> {
  const { db } = context;
  const account = await lockAccount(context, fundId);
  const all = transfers.map(({ feed_id, ...one }) =>
    sightingOf(one, { source: null, feed_id, has_own_balance: flag(one.balance != null) }),
  );
  const stored = await linesAround(db, account, all);
  const seen = new Set(stored.flatMap((line) => [line.feed_id, ...(line.fee_feed_id?.split('\n') ?? [])]));
  const unseen = all.filter(({ feed_id }) => !seen.has(feed_id) && seen.add(feed_id));

  const wholes = pairUp(
    unseen,
    stored.filter((line) => line.feed_id === null && line.fee_feed_id === null),
  );
  for (const [{ feed_id }, { id, fee }] of wholes)
    await updateLine(db, { id, fields: { feed_id, fee_feed_id: fee === 0 ? null : feed_id } });

  const taken = new Set(wholes.values());
  const unfed = (): Line[] => stored.filter((line) => !taken.has(line) && line.feed_id === null);
  const withFee = hiddenFees(
    unseen.filter((one) => !wholes.has(one)),
    unfed(),
    unfed(),
  );
  for (const [{ feed_id }, line] of withFee) {
    await updateLine(db, { id: line.id, fields: { feed_id } });
    taken.add(line);
  }

  const unpaired = unseen.filter((one) => !wholes.has(one) && !withFee.has(one));
  const parts = partsOf(
    unpaired,
    [
      ...stored.filter((line) => !taken.has(line) && line.feed_id !== null),
      ...(await withHiddenFees(db, unfed(), unpaired)),
    ],
    (line) => ({
      transfer: line.feed_id === null,
      fee: unfedFee(line),
      isOwed: line.feed_id !== null || !hasFee(line),
    }),
  );
  for (const { line, transfer, fees } of parts) {
    const [feed_id, fee_feed_id] = [transfer?.feed_id ?? line.feed_id, feeFeedIds(line, fees)];
    if (transfer || fees.length > 0) await updateLine(db, { id: line.id, fields: { feed_id, fee_feed_id } });
  }
  const included = new Set(parts.flatMap(({ transfer, fees }) => [transfer, ...fees]));
  const fresh = unpaired.filter((one) => !included.has(one));
  return { ...(await addAndMatch(context, account, fresh)), skipped: all.length - fresh.length };
}
